// Finds room for the labels of a chart's dots, so that none covers anything or can be taken for another dot's.

/** @typedef {{x: number, y: number}} Dot */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * `tip` is where the line to its dot begins.
 * @typedef {{box: Box, tip: Dot}} Label
 */

const HEIGHT = 18;
const CLEARANCE = 10;
const DISTANCES = [14, 26, 44, 64, 88, 116, 150];

/** In twelfths of a turn, from the upper right, as a dot's bars leave it level and upright. */
const DIRECTIONS = [-1, 1, -5, 5, -2, 2, -4, 4, 0, 6, -3, 3];

/**
 * @param {Box} box
 * @param {Dot} dot
 */
function distance({ left, top, right, bottom }, { x, y }) {
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
    return one.left < other.right + 6 && other.left < one.right + 6 && one.top < other.bottom && other.top < one.bottom;
}

/**
 * Points along a line, as close as a label could slip between.
 * @param {Dot} from
 * @param {Dot} to
 */
function along(from, to) {
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
    return Array.from({ length: steps + 1 }, (_, step) => ({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }));
}

/**
 * The places for one label, the nearest first.
 * @param {Dot} dot
 * @param {number} width
 * @param {Box} frame
 */
function candidates(dot, width, frame) {
    return DISTANCES.flatMap((reach) =>
        DIRECTIONS.map((twelfths) => {
            const [across, down] = [Math.cos((twelfths * Math.PI) / 6), Math.sin((twelfths * Math.PI) / 6)];
            const tip = { x: dot.x + reach * across, y: dot.y + reach * down };
            const wanted = tip.x - (across > 0.1 ? 0 : across < -0.1 ? width : width / 2);
            const [left, top] = [Math.max(Math.min(wanted, frame.right - width - 2), frame.left), tip.y - (down > 0.1 ? 0 : down < -0.1 ? HEIGHT : HEIGHT / 2)];
            return { box: { left, top, right: left + width, bottom: top + HEIGHT }, tip };
        }),
    );
}

/**
 * Gives a label for each that is wanted, or null where there is no room. The first have the first choice.
 * @param {Dot[]} dots
 * @param {{dot: number, width: number}[]} wanted
 * @param {Box} frame
 * @returns {(Label | null)[]}
 */
export function placeLabels(dots, wanted, frame) {
    /** @type {Box[]} */
    const boxes = [];
    /** @type {Dot[]} */
    const lines = [];
    return wanted.map(({ dot, width }) => {
        const [own, others] = [dots[dot], dots.filter((_, index) => index !== dot)];
        const free = candidates(own, width, frame).filter(
            ({ box, tip }) =>
                box.top >= frame.top &&
                box.bottom <= frame.bottom &&
                distance(box, own) >= CLEARANCE &&
                distance(box, tip) < 1 &&
                others.every((other) => distance(box, other) >= CLEARANCE) &&
                boxes.every((other) => !overlap(box, other) && along(tip, own).every((point) => distance(other, point) > 1)) &&
                lines.every((point) => distance(box, point) > 1),
        );
        // In a crowd, only its line can say whose it is.
        const found = free.find(({ box }) => others.every((other) => distance(box, other) > 1.5 * distance(box, own))) ?? free[0];
        if (found === undefined) {
            return null;
        }
        boxes.push(found.box);
        lines.push(...along(found.tip, own));
        return found;
    });
}
