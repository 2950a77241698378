// The figures of one or two bots, a card for each.
import { resultsByPairing, scoreOf } from "./crosstable.js";
import { html } from "./dom.js";
import { nameLink, shortNames } from "./names.js";
import { figure, percent } from "./numbers.js";

/** @import { Cell, Report, Table } from "./data.js" */

/** @typedef {{key: string, heading: string, cells: Cell[]}} Card */

/**
 * A card for every column of figures that was measured.
 * @param {Table} table
 * @param {number[]} places In the ranking.
 * @returns {Card[]}
 */
function cardsOf({ columns, rows }, places) {
    return columns
        .map((column, index) => ({ ...column, cells: places.map((place) => rows[place][index]) }))
        .filter(({ role, cells }) => role !== "rank" && role !== "bot" && cells.some(([text]) => text !== "-"));
}

/** @param {Cell} cell */
function valueAndError([value, margin]) {
    return html("span", {}, html("b", {}, value), margin ? html("small", {}, ` ${margin}`) : null);
}
/**
 * One card for each figure that could explain the gap between two bots.
 * @param {Report} report
 * @param {number[]} places
 */
export function comparisonCards(report, places) {
    const bots = places.map((place) => report.bots[place]);
    const met = resultsByPairing(report)[places[0]][places[1]];
    /** @type {(key: string, heading: string, texts: string[]) => Card[]} */
    const card = (key, heading, texts) => [{ key, heading, cells: texts.map((text) => [text]) }];
    const figures = [
        ...(met ? card("score", "Head to head", [percent(scoreOf(met), 1), percent(1 - scoreOf(met), 1)]) : []),
        ...(bots.some((bot) => bot.forfeits > 0) ? card("forfeits", "Forfeits", bots.map((bot) => figure(bot.forfeits))) : []),
        ...cardsOf(report.figures, places).filter(({ key }) => key !== "first_move_advantage"),
    ];
    const names = bots.map((bot) => bot.name);
    const short = shortNames(names, 16);
    const cards = figures.map(({ heading, cells }) =>
        html(
            "div",
            {},
            html("h3", {}, heading),
            ...cells.map((cell, side) => html("p", {}, nameLink(names[side], short[side]), valueAndError(cell))),
        ),
    );
    return html("div", { class: short.some((name) => name.length > 7) ? "reasons stacked" : "reasons" }, ...cards);
}

/**
 * @param {Table} table
 * @param {number} place
 */
export function figureCards(table, place) {
    const cards = cardsOf(table, [place]).map(({ heading, cells }) =>
        html("div", {}, html("h3", {}, heading), html("p", {}, valueAndError(cells[0]))),
    );
    return html("div", { class: "reasons single" }, ...cards);
}
