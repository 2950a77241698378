// The figures of one or two bots, a card for each.
import { resultsByPairing, scoreOf } from "./crosstable.js";
import { html } from "./dom.js";
import { nameLink } from "./names.js";
import { figure, percent } from "./numbers.js";

/** @import { Cell, Report, Table } from "./data.js" */

/** @typedef {{key: string, heading: string, better: number, cells: Cell[]}} Card */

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
 * 0 or 1, or null where neither figure is the better.
 * @param {Card} card
 */
function betterSide({ better, cells }) {
    const [one, other] = cells.map(([text]) => parseFloat(text.replaceAll(",", "")));
    const lead = better * (one - other);
    return lead > 0 ? 0 : lead < 0 ? 1 : null;
}

/**
 * One card for each figure that could explain the gap between two bots.
 * @param {Report} report
 * @param {number[]} places
 */
export function comparisonCards(report, places) {
    const bots = places.map((place) => report.bots[place]);
    const met = resultsByPairing(report)[places[0]][places[1]];
    /** @type {(key: string, heading: string, better: number, texts: string[]) => Card[]} */
    const card = (key, heading, better, texts) => [{ key, heading, better, cells: texts.map((text) => [text]) }];
    const figures = [
        ...(met ? card("score", "Head to head", 1, [percent(scoreOf(met), 1), percent(1 - scoreOf(met), 1)]) : []),
        ...(bots.some((bot) => bot.forfeits > 0) ? card("forfeits", "Forfeits", -1, bots.map((bot) => figure(bot.forfeits))) : []),
        ...cardsOf(report.figures, places).filter(({ key }) => key !== "first_move_advantage"),
    ];
    const cards = figures.map((one) =>
        html(
            "div",
            {},
            html("h3", {}, one.heading),
            ...one.cells.map((cell, side) => html("p", betterSide(one) === side ? { class: "better" } : {}, nameLink(bots[side].name), valueAndError(cell))),
        ),
    );
    // By all the names, so that it keeps its height when the leaders change.
    const isStacked = report.bots.some(({ name }) => name.length > 7);
    return html("div", { class: isStacked ? "reasons stacked one-line" : "reasons" }, ...cards);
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
