import { botAddress } from "./address.js";
import { chartCard } from "./charts.js";
import { responsive, svg } from "./dom.js";
import { shortNames } from "./names.js";
import { figure, scale, ticks } from "./numbers.js";

/** @import { Report, Skill } from "./data.js" */

/** @typedef {{name: string, rank: number, shooting: Skill, hiding: Skill}} SkilledBot */

/** Beyond these, a bot is a dot that tells its name when pointed at. */
const MOST_LABELLED = 12;
const MOST_PLOTTED = 250;
const PLOT_LEFT = 52;

/**
 * Wide enough that mere noise does not fill the chart.
 * @param {Skill[]} skills
 */
function skillAxis(skills) {
    const values = skills.map(([shots]) => shots);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = Math.max((high - low) * 0.1, (8 - (high - low)) / 2, 1);
    return [low - margin, high + margin];
}

/**
 * @param {number} width
 * @param {number[]} across
 * @param {number[]} up
 */
function skillFrame(width, across, up) {
    const [left, right, top, floor, height] = [PLOT_LEFT, width - 12, 10, 318, 360];
    /** @type {(value: number, axis: number[]) => number} */
    const within = (value, [low, high]) => Math.min(Math.max(value, low), high);
    const [toX, toY] = [scale(across[0], across[1], right, left), scale(up[0], up[1], floor, top)];
    /** @param {number} shots */
    const x = (shots) => toX(within(shots, across));
    /** @param {number} shots */
    const y = (shots) => toY(within(shots, up));
    const plot = svg("svg", { class: "plot", width, height, role: "group", "aria-label": "Shooting and hiding" });
    for (const tick of ticks(up[0], up[1], 6, 1)) {
        plot.append(
            svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
            svg("text", { class: "end", x: left - 7, y: y(tick) + 4 }, figure(tick)),
        );
    }
    for (const tick of ticks(across[0], across[1], width / 70, 1)) {
        plot.append(
            svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: top, y2: floor }),
            svg("text", { x: x(tick), y: floor + 18 }, figure(tick)),
        );
    }
    plot.append(
        svg("text", { x: (left + right) / 2, y: height - 5 }, "shots that it needs: shoots better →"),
        svg("text", { transform: `translate(12 ${floor / 2}) rotate(-90)` }, "shots that it lasts: hides better →"),
    );
    return { plot, x, y };
}

/**
 * A name at the first corner of its dot where it covers nothing, or none.
 * @param {string} text
 * @param {number} cx
 * @param {number} cy
 * @param {number} width
 * @param {number[][]} taken The left end, right end and middle height of each dot and label so far.
 */
function dotLabel(text, cx, cy, width, taken) {
    const length = 8 * text.length;
    const corners = [cx + 8, cx - 8 - length].flatMap((from) => [cy - 13, cy + 13].map((row) => [from, row]));
    const free = corners.find(
        ([from, row]) =>
            from > PLOT_LEFT &&
            from + length < width &&
            taken.every(([left, right, at]) => from > right || from + length < left || Math.abs(at - row) > 12),
    );
    if (!free) {
        return [];
    }
    const [from, row] = free;
    taken.push([from, from + length, row]);
    const side = from > cx ? { class: "subject start", x: from } : { class: "subject end", x: cx - 8 };
    return [svg("text", { ...side, y: row + 4 }, text)];
}

/**
 * @param {SkilledBot[]} bots
 * @param {number} width
 */
function plotSkills(bots, width) {
    const across = skillAxis(bots.map((bot) => bot.shooting));
    const { plot, x, y } = skillFrame(width, across, skillAxis(bots.map((bot) => bot.hiding)));
    const taken = bots.map(({ shooting, hiding }) => [x(shooting[0]) - 4, x(shooting[0]) + 4, y(hiding[0])]);
    const labels = shortNames(bots.map((bot) => bot.name), width < 600 ? 14 : 20);
    const marks = bots.map(({ name, rank, shooting, hiding }, place) => {
        const [cx, cy] = [x(shooting[0]), y(hiding[0])];
        const facts = `${rank}. ${name}: shooting ${shooting[0].toFixed(1)}, hiding ${hiding[0].toFixed(1)}`;
        const mark = svg("a", { class: `slot-${Math.min(place, 7)}`, href: botAddress(name) }, svg("title", {}, facts));
        if (place < MOST_LABELLED) {
            const bars = `M${x(shooting[1])},${cy}H${x(shooting[2])}M${cx},${y(hiding[1])}V${y(hiding[2])}`;
            mark.append(svg("path", { class: "reach", d: bars }));
            mark.append(...dotLabel(labels[place], cx, cy, width, taken));
        }
        mark.append(svg("circle", { class: "dot", cx, cy, r: 4.5 }));
        return mark;
    });
    plot.append(...marks.reverse());
    return plot;
}

/**
 * Null unless the game has these figures.
 * @param {Report} report
 */
export function skillChart(report) {
    const bots = report.bots
        .flatMap(({ name, rank, shooting, hiding }) => (shooting && hiding ? [{ name, rank, shooting, hiding }] : []))
        .slice(0, MOST_PLOTTED);
    if (bots.length === 0) {
        return null;
    }
    const help = "From every game, also those that the bot did not get to finish. Bars are 95% intervals.";
    const chart = responsive((width) => plotSkills(bots, width));
    return chartCard("skills", "The top right is best", help, chart, true);
}
