import { responsive, svg } from "./dom.js";
import { counted, figure, largest, percent, scale, sum, ticks } from "./numbers.js";

/** @import { Measure, Metric, Subject } from "./data.js" */

/**
 * The share of games in each bin of `size` values, from `low` up to `high`.
 * @param {Measure} measure
 * @param {number} low
 * @param {number} high
 * @param {number} size
 */
function binShares({ counts, games }, low, high, size) {
    return Array.from(
        { length: Math.ceil((high - low) / size) },
        (_, bin) => sum(counts.slice(low + bin * size, low + (bin + 1) * size)) / Math.max(games, 1),
    );
}

/**
 * @param {Subject[]} subjects
 * @param {Metric} metric
 * @param {number} index
 * @param {number} width
 */
function plotHistograms(subjects, metric, index, width) {
    const seen = subjects.map((subject) => subject.measures[index]).filter((measure) => measure.games > 0);
    const low = Math.min(...seen.map(({ counts }) => counts.findIndex((count) => count > 0)));
    const end = largest(seen.map(({ counts }) => counts.length));
    const size = Math.ceil(
        (end - low) / Math.min(width / 9, 12 + 1.5 * Math.sqrt(largest(seen.map(({ games }) => games)))),
    );
    const high = low + size * Math.ceil((end - low) / size);
    const x = scale(low - 0.5, high - 0.5, 8, width - 12);
    const rowHeight = Math.max(58, 232 / subjects.length);
    const floor = rowHeight * subjects.length;

    const plot = svg("svg", {
        class: "plot",
        width,
        height: floor + 42,
        role: "img",
        "aria-label": metric.label,
    });
    for (const tick of ticks(low, high - 1, width / 55, 1)) {
        plot.append(svg("text", { x: x(tick), y: floor + 18 }, figure(tick)));
    }
    plot.append(svg("text", { x: width / 2, y: floor + 37 }, metric.axis));
    subjects.forEach(({ name, slot, measures }, row) => {
        const measure = measures[index];
        const shares = binShares(measure, low, high, size);
        const base = rowHeight * (row + 1);
        const tallness = scale(0, largest(shares), 0, rowHeight - 22);
        const bars = shares.map((share, bin) => {
            const from = low + bin * size;
            const values = size > 1 ? `${from} to ${from + size - 1}` : from;
            const box = { x: x(from - 0.5), y: base - tallness(share), height: tallness(share) };
            const title = svg("title", {}, `${values} ${metric.axis}: ${percent(share, 1)}`);
            return svg("rect", { class: "bar", ...box, width: x(size) - x(0) - 1 }, title);
        });
        const facts =
            measure.mean === null
                ? "no games"
                : `mean ${measure.mean.toFixed(1)}, ${counted(measure.games, "game")}`;
        const letters = [...name];
        const label = svg(
            "tspan",
            { class: "subject" },
            letters.length > 20 ? `${letters.slice(0, 19).join("")}…` : name,
        );
        plot.append(
            svg("g", { class: `slot-${slot}` }, ...bars),
            svg("line", { class: "grid", x1: 0, x2: width, y1: base, y2: base }),
            svg("text", { class: "start", x: 0, y: base - rowHeight + 17 }, label),
            svg("text", { class: "end", x: width, y: base - rowHeight + 17 }, facts),
        );
        if (measure.mean !== null) {
            const at = x(measure.mean);
            plot.append(svg("line", { class: "mean", x1: at, x2: at, y1: base - rowHeight + 22, y2: base }));
        }
    });
    return plot;
}

/**
 * One histogram under another, on one axis, with a line at each mean.
 * @param {Subject[]} subjects
 * @param {Metric} metric
 * @param {number} index Of the metric.
 */
export function histograms(subjects, metric, index) {
    if (subjects.every((subject) => subject.measures[index].games === 0)) {
        return null;
    }
    return responsive((width) => plotHistograms(subjects, metric, index, width));
}
