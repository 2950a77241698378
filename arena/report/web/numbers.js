/**
 * @param {number} value
 * @param {number} decimals At most.
 */
export function figure(value, decimals = 0) {
    // Adding 0 turns -0 into 0.
    return (Number(value.toFixed(decimals)) + 0).toLocaleString("en-US", { maximumFractionDigits: decimals });
}

/**
 * @param {number} share
 * @param {number} decimals
 */
export function percent(share, decimals = 0) {
    return `${(100 * share).toFixed(decimals)}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number[]} values */
export function sum(values) {
    return values.reduce((total, value) => total + value, 0);
}

/**
 * The largest value, or 0. Takes lists too long for the arguments of Math.max.
 * @param {number[]} values
 */
export function largest(values) {
    return values.reduce((most, value) => Math.max(most, value), 0);
}

/**
 * About `count` round numbers from `low` to `high`, at least `finest` apart.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 * @param {number} finest
 */
export function ticks(low, high, count, finest = 0.01) {
    const rough = Math.max((high - low) / Math.max(count, 1), finest);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
    const first = Math.ceil(low / step - 1e-9);
    return Array.from(
        { length: Math.floor(high / step + 1e-9) - first + 1 },
        (_, index) => (first + index) * step,
    );
}

/**
 * Maps `low` to `start` and `high` to `end`.
 * @param {number} low
 * @param {number} high
 * @param {number} start
 * @param {number} end
 * @returns {(value: number) => number}
 */
export function scale(low, high, start, end) {
    return (value) => start + ((value - low) / (high - low || 1)) * (end - start);
}

/** @param {number} x */
export function columnName(x) {
    return String.fromCharCode(65 + x);
}

/** @param {number[]} cell */
export function cellName([x, y]) {
    return `${columnName(x)}${y + 1}`;
}
