// The figures of one bot, a card for each, and those of two side by side.
import { resultsByPairing, scoreOf } from "./crosstable.js";
import { html, scroller } from "./dom.js";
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
 * Each figure that could explain the gap between two bots.
 * @param {Report} report
 * @param {number[]} places
 */
export function comparison(report, places) {
    const bots = places.map((place) => report.bots[place]);
    const met = resultsByPairing(report)[places[0]][places[1]];
    /** @type {(key: string, heading: string, better: number, texts: string[]) => Card[]} */
    const card = (key, heading, better, texts) => [{ key, heading, better, cells: texts.map((text) => [text]) }];
    const figures = [
        ...(met ? card("score", "Head to head", 1, [percent(scoreOf(met), 1), percent(1 - scoreOf(met), 1)]) : []),
        ...(bots.some((bot) => bot.forfeits > 0) ? card("forfeits", "Forfeits", -1, bots.map((bot) => figure(bot.forfeits))) : []),
        ...cardsOf(report.figures, places).filter(({ key }) => key !== "first_move_advantage"),
    ];
    const rows = bots.map(({ name }, side) => {
        const cells = figures.map((one) => {
            const [text, margin] = one.cells[side];
            const value = html(betterSide(one) === side ? "b" : "span", {}, text);
            return html("td", { class: "number", "data-label": one.heading }, value, " ", margin ? html("span", { class: "margin" }, margin) : null);
        });
        return html("tr", {}, html("th", { scope: "row" }, nameLink(name)), ...cells);
    });
    const heading = html("tr", {}, html("th", { class: "words" }, "Bold is the better"), ...figures.map((one) => html("th", { class: "number" }, one.heading)));
    return html("div", { class: "comparison" }, scroller("The two bots", html("table", { class: "figures" }, html("thead", {}, heading), html("tbody", {}, ...rows))));
}

/**
 * @param {Table} table
 * @param {number} place
 */
export function figureCards(table, place) {
    const cards = cardsOf(table, [place]).map(({ heading, cells }) =>
        html("div", {}, html("h3", {}, heading), html("p", {}, valueAndError(cells[0]))),
    );
    return html("div", { class: "cards" }, ...cards);
}
