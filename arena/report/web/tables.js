import { gameAddress } from "./address.js";
import { hint, html, link, scroller } from "./dom.js";
import { nameLink } from "./names.js";
import { figure, scale, ticks } from "./numbers.js";

/** @import { Standing, Standings, Table } from "./data.js" */

/** @param {Table} table */
export function tableElement({ rows, alignment }) {
    const [heading, ...body] = rows;
    /** @param {number} column */
    const style = (column) => ({
        class: alignment[Math.min(column, alignment.length - 1)] === "r" ? "number" : "words",
        "data-label": heading[column],
    });
    /** @type {(text: string, column: number) => Element} */
    const cell = (text, column) =>
        ["Bot", "Against"].includes(heading[column])
            ? html("th", { scope: "row" }, nameLink(text))
            : html("td", style(column), heading[column] === "First id" ? link(gameAddress(text), text) : text);
    return html(
        "table",
        { class: heading.length > 4 ? "figures wide" : "figures" },
        html("thead", {}, html("tr", {}, ...heading.map((text, column) => html("th", style(column), text)))),
        html("tbody", {}, ...body.map((row) => html("tr", {}, ...row.map(cell)))),
    );
}

/**
 * @param {Table} table
 * @param {Element} element
 */
export function tableWithLegend(table, element = tableElement(table)) {
    const entries = table.legend.map((line) => {
        const colon = line.indexOf(":") + 1;
        return html("span", {}, html("b", {}, line.slice(0, colon)), `${line.slice(colon)} `);
    });
    return html("div", {}, scroller(table.title, element), entries.length > 0 ? hint(...entries) : null);
}

/**
 * @param {Standing} bot
 * @param {(elo: number) => number} place As a percentage of the width.
 * @param {number[]} marks
 */
function intervalBar(bot, place, marks) {
    const bar = html("div", { class: "interval" });
    bar.append(
        ...marks.map((mark) =>
            html("i", { class: mark === 0 ? "zero" : "mark", style: `left:${place(mark)}%` }),
        ),
    );
    if (bot.games > 0) {
        const left = bot.low === null ? 0 : Math.max(place(bot.low), 0);
        const right = bot.high === null ? 100 : Math.min(place(bot.high), 100);
        const open = `${bot.low === null ? " open-low" : ""}${bot.high === null ? " open-high" : ""}`;
        const shown = bot.low !== null && bot.high !== null ? bot.elo : (bot.low ?? bot.high ?? bot.elo);
        bar.append(
            html("i", { class: `range${open}`, style: `left:${left}%;width:${right - left}%` }),
            html("i", { class: "estimate", style: `left:${place(shown)}%` }),
        );
    }
    return bar;
}

/**
 * The leaderboard, with a bar for each rating's interval.
 * @param {Standings} report
 */
export function leaderboardTable(report) {
    const ends = report.bots.flatMap((bot) => [bot.low ?? bot.elo, bot.high ?? bot.elo]);
    const margin = Math.max((Math.max(...ends) - Math.min(...ends)) * 0.06, 5);
    const [low, high] = [Math.min(...ends) - margin, Math.max(...ends) + margin];
    const place = scale(low, high, 0, 100);
    const marks = ticks(low, high, 7, 1);

    const table = tableElement(report.leaderboard);
    const [heading, ...rows] = table.rows;
    const labels = marks.map((mark) => html("span", { style: `left:${place(mark)}%` }, figure(mark)));
    const eloColumn = report.leaderboard.rows[0].indexOf("Elo");
    heading.cells[eloColumn].after(
        html("th", { class: "bars" }, html("div", { class: "interval" }, ...labels)),
    );
    rows.forEach((row, rank) => {
        row.cells[eloColumn].classList.add("strong");
        row.cells[eloColumn].after(
            html("td", { class: "bars" }, intervalBar(report.bots[rank], place, marks)),
        );
    });
    return tableWithLegend(report.leaderboard, table);
}
