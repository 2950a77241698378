import { viewAddress } from "./address.js";
import { hint, html } from "./dom.js";
import { fitPage } from "./fitting.js";
import { heatMaps } from "./heatmaps.js";
import { lineChart, swatch } from "./lines.js";
import { isOwn, nameTag } from "./names.js";
import { figure, percent } from "./numbers.js";
import { choices, choose } from "./place.js";

/** @import { Charts, Point, Report, Subject } from "./data.js" */

/** As many as style sheets have colours and dashes for. */
const SLOTS = 8;
const SHOWN_AT_FIRST = 6;

/**
 * @param {string} key
 * @param {string} title
 * @param {string} help
 * @param {Element | null} chart
 * @param {boolean} wide
 */
export function chartCard(key, title, help, chart, wide = false) {
    const attributes = { class: wide ? "chart wide" : "chart", "data-chart": key };
    return html("div", attributes, html("h3", {}, title), hint(help), chart ?? hint("No game to draw from."));
}

/**
 * @param {Charts} report
 * @param {Subject[]} subjects
 * @param {boolean} ofSide
 */
function metricCards(report, subjects, ofSide) {
    const bands = `Bands are ${figure(100 * (ofSide ? report.sideConfidence : 0.95), 4)}% intervals.`;
    return report.metrics.flatMap((metric, index) => {
        const { key, label, help, kind } = metric;
        if (metric.ofSide !== ofSide) {
            return [];
        }
        if (kind === "curve") {
            const series = subjects.map((subject) => ({
                ...subject,
                points: subject.measures[index].points,
            }));
            const chart = lineChart(series, { title: label, across: metric.axis, format: figure });
            return chartCard(key, label, `${help} ${bands}`, chart);
        }
        if (kind === "map") {
            const text = `${help} The stronger the colour, the more often.`;
            return chartCard(key, label, text, heatMaps(subjects, metric, index), subjects.length > 2);
        }
        return [];
    });
}

/**
 * @param {Charts} report
 * @param {(Subject & {scoreByGame: Point[]})[]} bots
 */
function learningCard({ gamesInStep }, bots) {
    const title = "Does it learn?";
    if (bots.length > 0 && bots.every((bot) => bot.scoreByGame.length < 2)) {
        return chartCard("learning", title, "These matches are too short to show it.", html("div"));
    }
    /** @type {(point: Point) => Point} */
    const atLastGame = ([step, ...values]) => [(step + 1) * gamesInStep, ...values];
    const series = bots.map((bot) => ({ ...bot, points: bot.scoreByGame.map(atLastGame) }));
    const help = `Its score through a match, ${gamesInStep} games to a point. A bot that learns its opponent climbs.`;
    const chart = lineChart(series, { title, across: "game in the match", format: percent, top: 1 });
    return chartCard("learning", title, `${help} Bands are 95% intervals.`, chart);
}

/**
 * @param {Charts} report
 * @param {number[]} places In the ranking.
 * @param {number[]} slots
 */
export function botCharts(report, places, slots = [...places.keys()]) {
    const bots = places.map((place, index) => ({ ...report.bots[place], slot: slots[index] }));
    const cards = [...metricCards(report, bots, false), learningCard(report, bots)];
    cards.sort((a, b) => Number(a.matches(".wide")) - Number(b.matches(".wide")));
    return html("div", { class: "charts" }, ...cards);
}

/**
 * The charts of the bots that the reader picks: at first their own, and the strongest.
 * @param {Report} report
 */
export function pickedCharts(report) {
    const names = report.bots.map((bot) => bot.name);
    const usual = [...new Set([...names.filter(isOwn), ...names])].slice(0, SHOWN_AT_FIRST);
    // By name, as a live ranking changes. A slot that is free has none.
    const picks = choices().has("pick") ? choices().getAll("pick").slice(0, SLOTS) : usual;
    const slots = new Map(picks.map((name, slot) => [names.indexOf(name), slot]));
    slots.delete(-1);
    const cards = html("div");
    const buttons = report.bots.map(() => html("button", { type: "button" }));

    const redraw = () => {
        buttons.forEach((button, rank) => {
            const slot = slots.get(rank);
            button.setAttribute("aria-pressed", String(slot !== undefined));
            button.replaceChildren(slot === undefined ? "" : swatch(slot), nameTag(report.bots[rank].name));
        });
        const places = [...slots.keys()].sort((a, b) => a - b);
        cards.replaceChildren(botCharts(report, places, places.map((place) => slots.get(place) ?? 0)));
    };
    const pick = () => {
        const bySlot = Array(Math.max(0, ...slots.values()) + 1).fill("");
        slots.forEach((slot, rank) => (bySlot[slot] = names[rank]));
        choose({ pick: bySlot }, viewAddress("charts"));
        redraw();
        fitPage();
    };
    buttons.forEach((button, rank) =>
        button.addEventListener("click", () => {
            if (!slots.delete(rank)) {
                if (slots.size === SLOTS) {
                    slots.delete([...slots.keys()][0]);
                }
                const taken = new Set(slots.values());
                slots.set(rank, [...Array(SLOTS).keys()].filter((slot) => !taken.has(slot))[0]);
            }
            pick();
        }),
    );
    redraw();
    const none = html("button", { type: "button", class: "plain" }, "Pick none");
    none.addEventListener("click", () => {
        slots.clear();
        pick();
    });
    const advice = report.bots.length > SHOWN_AT_FIRST ? hint(`Pick up to ${SLOTS} bots to compare. `, none) : null;
    const picker = html("div", { class: "picker", role: "group", "aria-label": "Bots on show" }, ...buttons);
    return html("div", {}, advice, picker, cards);
}

/** @param {Report} report */
export function sideCharts(report) {
    const sides = report.sides.map((measures, side) => ({ name: `Side ${side}`, slot: side, measures }));
    return html("div", { class: "charts" }, ...metricCards(report, sides, true));
}
