import { html, svg } from "../dom.js";
import { counted, figure, largest, scale } from "../numbers.js";
import { panel } from "./panel.js";

/** @import { Viewer } from "../data.js" */

/** @typedef {{bets: {number: number, stake: number}[], dice: number[], points: number[]}} Throw */
/** @typedef {{start: number, throws: Throw[]}} DiceGame */

/** The pips of each face, as places on a grid of three by three. A die not yet thrown shows none. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function drawDie(face) {
    return svg(
        "svg",
        {
            class: "die",
            viewBox: "-1.1 -1.1 4.2 4.2",
            role: "img",
            "aria-label": face > 0 ? `Die showing ${face}` : "Die",
        },
        svg("rect", { x: -1, y: -1, width: 4, height: 4, rx: 0.7 }),
        ...PIPS[face].map((place) => svg("circle", { cx: place % 3, cy: Math.floor(place / 3), r: 0.34 })),
    );
}

/**
 * @param {DiceGame} game
 * @param {string[]} names
 * @returns {Viewer}
 */
export function diceViewer({ start, throws }, names) {
    const histories = names.map((_, seat) => [start, ...throws.map(({ points }) => points[seat])]);
    const x = scale(0, throws.length, 0, 100);
    const y = scale(0, largest(histories.flat()), 40, 1);

    /** @param {number} step */
    const draw = (step) => {
        const thrown = step > 0 ? throws[step - 1] : undefined;
        const panels = histories.map((history, seat) => {
            const change = history[step] - history[step - 1];
            const bet = thrown?.bets[seat];
            const result = `${change > 0 ? "wins" : "loses"} ${figure(Math.abs(change))}`;
            const deed = bet && `Names ${bet.number}, stakes ${figure(bet.stake)}, ${result}`;
            const points = history.slice(0, step + 1).map((value, at) => `${x(at)},${y(value)}`);
            const chart = svg(
                "svg",
                {
                    class: `money slot-${seat}`,
                    viewBox: "0 0 100 40",
                    role: "img",
                    "aria-label": "Points so far",
                },
                svg("polygon", { class: "band", points: `0,40 ${points.join(" ")} ${x(step)},40` }),
                svg("polyline", { class: "line", points: points.join(" ") }),
            );
            return panel(
                names[seat],
                counted(history[step], "point"),
                html("div", {}, chart, html("p", {}, deed ?? "No bet yet")),
            );
        });
        const [a, b] = thrown?.dice ?? [0, 0];
        return {
            panels: [html("div", { class: "dice" }, drawDie(a), drawDie(b)), ...panels],
            caption: thrown
                ? `Throw ${step}: ${a} and ${b} make ${a + b}.`
                : `Each starts with ${counted(start, "point")}.`,
        };
    };
    return { lastStep: throws.length, draw };
}
