// Puts the tables that the arena has drawn on the page, and adds links and bars to them.
import { gameAddress } from "./address.js";
import { html, link } from "./dom.js";
import { nameLink } from "./names.js";
import { figure, scale, ticks } from "./numbers.js";

/** @import { Standing, Standings, Table } from "./data.js" */

/**
 * Makes links of the names and game ids in the arena's markup.
 * @template {Element} E
 * @param {E} element
 */
export function withLinks(element) {
    for (const name of element.querySelectorAll(".name")) {
        name.replaceWith(nameLink(name.textContent ?? ""));
    }
    for (const cell of element.querySelectorAll("td.game-id")) {
        const id = cell.textContent ?? "";
        cell.replaceChildren(link(gameAddress(id), id));
    }
    return element;
}

/** @param {Table} table */
export function tableWithLegend(table) {
    const box = html("div");
    box.innerHTML = table.html;
    return withLinks(box);
}

/**
 * The heading first.
 * @param {Element} box
 */
export function rowsIn(box) {
    return [...box.querySelectorAll("tr")];
}

/**
 * The text of each row in that column.
 * @param {Table} table
 * @param {string} key
 */
export function columnTexts({ columns, rows }, key) {
    const column = columns.findIndex((one) => one.key === key);
    return rows.map((row) => row[column][0]);
}

/** A phone leaves the others to each bot's own page. */
const MAIN_COLUMNS = ["rank", "name", "nickname", "elo", "interval", "wins"];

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
        bar.append(html("i", { class: `range${open}`, style: `left:${left}%;width:${right - left}%` }));
        bar.append(open ? "" : html("i", { class: "estimate", style: `left:${place(bot.elo)}%` }));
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

    const table = tableWithLegend(report.leaderboard);
    const [heading, ...rows] = rowsIn(table);
    for (const row of rows) {
        report.leaderboard.columns.forEach(({ key }, column) => {
            const isMain = MAIN_COLUMNS.includes(key) || (key === "forfeits" && row.cells[column].textContent !== "0");
            row.cells[column].classList.toggle("not-on-phone", !isMain);
        });
    }
    [...table.querySelectorAll(".table-legend .hint")].slice(1).forEach((line) => line.classList.add("not-on-phone"));
    const labels = marks.map((mark) => html("span", { style: `left:${place(mark)}%` }, figure(mark)));
    const eloColumn = report.leaderboard.columns.findIndex(({ role }) => role === "rating");
    heading.cells[eloColumn].after(
        html("th", { class: "bars" }, html("div", { class: "interval" }, ...labels)),
    );
    rows.forEach((row, rank) => {
        row.cells[eloColumn].after(
            html("td", { class: "bars" }, intervalBar(report.bots[rank], place, marks)),
        );
    });
    return table;
}
