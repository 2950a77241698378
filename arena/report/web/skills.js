// Each bot's shooting against its hiding.
import { botAddress } from "./address.js";
import { chartCard } from "./charts.js";
import { section, svg } from "./dom.js";
import { responsive, textMeasure } from "./fitting.js";
import { placeLabels } from "./labels.js";
import { isOwn, shortName } from "./names.js";
import { figure, scale, ticks } from "./numbers.js";

/** @import { Report, Skill } from "./data.js" */

/** @typedef {{name: string, rank: number, shooting: Skill, hiding: Skill}} SkilledBot */

/** Beyond these, a bot is a grey dot that tells its name when pointed at. */
const MOST_LABELLED = 7;
const MOST_PLOTTED = 250;
const [PLOT_LEFT, PLOT_TOP, PLOT_FLOOR, HEIGHT] = [52, 10, 358, 400];
const PADDING = 4;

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
    const [left, right, top, floor, height] = [PLOT_LEFT, width - 12, PLOT_TOP, PLOT_FLOOR, HEIGHT];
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
 * @param {SkilledBot[]} bots
 * @param {(name: string) => boolean} isMarked
 * @param {number} width
 * @param {(text: string) => number} widthOf
 */
function plotSkills(bots, isMarked, width, widthOf) {
    const across = skillAxis(bots.map((bot) => bot.shooting));
    const { plot, x, y } = skillFrame(width, across, skillAxis(bots.map((bot) => bot.hiding)));
    const dots = bots.map(({ shooting, hiding }) => ({ x: x(shooting[0]), y: y(hiding[0]) }));
    const named = [...bots.keys()].sort((a, b) => Number(isMarked(bots[b].name)) - Number(isMarked(bots[a].name))).slice(0, MOST_LABELLED);
    const texts = named.map((index) => shortName(bots[index].name, (text) => widthOf(text) < 0.45 * width));
    const labels = placeLabels(dots, named.map((dot, index) => ({ dot, width: widthOf(texts[index]) + 2 * PADDING })), { left: PLOT_LEFT + 2, top: 0, right: width, bottom: PLOT_FLOOR });
    const marks = bots.map(({ name, rank, shooting, hiding }, index) => {
        const [{ x: cx, y: cy }, slot] = [dots[index], named.indexOf(index)];
        const facts = `${rank}. ${name}: shooting ${shooting[0].toFixed(1)}, hiding ${hiding[0].toFixed(1)}`;
        const label = labels[slot];
        const mark = svg("a", { class: label ? `slot-${slot}` : "unnamed", href: botAddress(name) }, svg("title", {}, facts));
        if (label) {
            const { box, tip } = label;
            // Under all the labels.
            plot.append(svg("path", { class: `reach slot-${slot}`, d: `M${x(shooting[1])},${cy}H${x(shooting[2])}M${cx},${y(hiding[1])}V${y(hiding[2])}` }));
            mark.append(
                svg("line", { class: "leader", x1: tip.x, y1: tip.y, x2: cx, y2: cy }),
                svg("rect", { class: isOwn(name) ? "label mine" : "label", x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top, rx: 3 }),
                svg("text", { class: "subject start", x: box.left + PADDING, y: box.bottom - 5 }, texts[slot]),
            );
        }
        mark.append(isMarked(name) ? svg("circle", { class: "ring", cx, cy, r: 8 }) : "", svg("circle", { class: "dot", cx, cy, r: label ? 4.5 : 3.5 }));
        return mark;
    });
    plot.append(...marks.filter((_, index) => !named.includes(index)), ...named.map((index) => marks[index]).reverse());
    return plot;
}

/**
 * @param {Report} report
 * @param {string} [subject] A bot to mark, beside the reader's own.
 * @returns {Element | false} False unless the game has these figures.
 */
export function skillsSection(report, subject = undefined) {
    /** @param {string} name */
    const isMarked = (name) => isOwn(name) || name === subject;
    const bots = report.bots
        .flatMap(({ name, rank, shooting, hiding }) => (shooting && hiding ? [{ name, rank, shooting, hiding }] : []))
        .filter(({ name }, place) => place < MOST_PLOTTED || isMarked(name));
    if (bots.length === 0) {
        return false;
    }
    const others = bots.length > MOST_LABELLED ? " Each grey dot leads to its bot." : "";
    const help = `From every game, also those that the bot did not get to finish. Bars are 95% intervals.${others}`;
    const chart = responsive((width, box) => box.replaceChildren(plotSkills(bots, isMarked, width, textMeasure(box, "400 12px"))));
    return section("skills", "Shooting and hiding", chartCard("skills", "The top right is best", help, chart, true));
}
