// The figures of one or two bots, a card for each.
import { resultsByPairing, scoreOf } from "./crosstable.js";
import { html } from "./dom.js";
import { nameLink, shortNames } from "./names.js";
import { figure, percent } from "./numbers.js";

/** @import { Report, Table } from "./data.js" */

/**
 * A label and each bot's text, for every column that was measured.
 * @param {Table} table
 * @param {number[]} places In the ranking.
 */
function columnsOf({ rows }, places) {
    return rows[0]
        .map((label, column) => [label, ...places.map((place) => rows[place + 1][column])])
        .filter(([label, ...texts]) => !["#", "Bot"].includes(label) && texts.some((text) => text !== "-"));
}

/** @param {string} text */
function valueAndError(text) {
    const [value, error] = text.split(/ (?=[±(])/);
    return html("span", {}, html("b", {}, value), error ? html("small", {}, ` ${error}`) : null);
}

/**
 * One card for each figure that could explain the gap between two bots.
 * @param {Report} report
 * @param {number[]} places
 */
export function comparisonCards(report, places) {
    const bots = places.map((place) => report.bots[place]);
    const met = resultsByPairing(report)[places[0]][places[1]];
    const figures = [
        met ? ["Head to head", percent(scoreOf(met), 1), percent(1 - scoreOf(met), 1)] : [],
        bots.some((bot) => bot.forfeits > 0) ? ["Forfeits", ...bots.map((bot) => figure(bot.forfeits))] : [],
        ...columnsOf(report.play, places).filter(([label]) => label !== "First move"),
    ].filter((row) => row.length > 0);
    const names = bots.map((bot) => bot.name);
    const short = shortNames(names, 16);
    const cards = figures.map(([label, ...texts]) =>
        html(
            "div",
            {},
            html("h3", {}, label),
            ...texts.map((text, side) => html("p", {}, nameLink(names[side], short[side]), valueAndError(text))),
        ),
    );
    return html("div", { class: short.some((name) => name.length > 7) ? "reasons stacked" : "reasons" }, ...cards);
}

/**
 * @param {Table} table
 * @param {number} place
 */
export function figureCards(table, place) {
    const cards = columnsOf(table, [place]).map(([label, text]) =>
        html("div", {}, html("h3", {}, label), html("p", {}, valueAndError(text))),
    );
    return html("div", { class: "reasons single" }, ...cards);
}
