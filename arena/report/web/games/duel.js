import { svg } from "../dom.js";
import { counted } from "../numbers.js";
import { panel } from "./panel.js";

/** @import { Viewer } from "../data.js" */

/** @typedef {{sides: number[], units: number[], steps: {alive: number[][]}[]}} DuelGame */

/**
 * @param {DuelGame} game
 * @param {string[]} names
 * @returns {Viewer}
 */
export function duelViewer({ sides, units, steps }, names) {
    const everyUnit = units.map((count) => [...Array(count).keys()]);
    const columns = Math.max(10, Math.ceil(Math.sqrt(2 * Math.max(...units))));
    const viewBox = `-0.5 -0.5 ${columns} ${Math.ceil(Math.max(...units) / columns)}`;
    /** @type {(step: number, seat: number) => Set<number>} */
    const aliveAfter = (step, seat) => new Set((step > 0 ? steps[step - 1].alive : everyUnit)[seat]);

    /** @param {number} step */
    const draw = (step) => {
        const panels = names.map((name, seat) => {
            const [before, alive] = [aliveAfter(step - 1, seat), aliveAfter(step, seat)];
            const marks = everyUnit[seat].map((id) => {
                const [x, y] = [id % columns, Math.floor(id / columns)];
                if (before.has(id) && !alive.has(id)) {
                    return svg("path", { class: "hit", d: `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4` });
                }
                return svg("circle", {
                    class: alive.has(id) ? "dot" : "miss",
                    cx: x,
                    cy: y,
                    r: alive.has(id) ? 0.34 : 0.08,
                });
            });
            const group = svg(
                "svg",
                { class: `units slot-${sides[seat]}`, viewBox, role: "img", "aria-label": "Units" },
                ...marks,
            );
            return panel(name, `side ${sides[seat]}, ${alive.size} of ${units[seat]} left`, group);
        });
        const losses = names.map((name, seat) => {
            return `${name} loses ${counted(aliveAfter(step - 1, seat).size - aliveAfter(step, seat).size, "unit")}`;
        });
        return {
            panels,
            caption: step > 0 ? `Step ${step}: ${losses.join(", ")}.` : "Before the first shot.",
        };
    };
    return { lastStep: steps.length, draw };
}
