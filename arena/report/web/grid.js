// A board's frame, for replays and heat maps. The centre of a cell is at its coordinates.
import { svg } from "./dom.js";
import { columnName } from "./numbers.js";

/**
 * With its columns' letters and its rows' numbers.
 * @param {{width: number, height: number}} size
 * @param {string} label
 * @param {Element[]} marks
 */
export function labelledGrid({ width, height }, label, ...marks) {
    const viewBox = `-1.4 -1.3 ${width + 1} ${height + 0.9}`;
    return svg(
        "svg",
        { class: "board", viewBox, role: "img", "aria-label": label },
        ...Array.from({ length: width }, (_, x) => svg("text", { x, y: -0.72 }, columnName(x))),
        ...Array.from({ length: height }, (_, y) => svg("text", { x: -0.98, y: y + 0.17 }, String(y + 1))),
        ...marks,
    );
}
