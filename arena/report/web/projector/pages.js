// Cuts what the projector shows into pages, the most pressing first. All lengths here are in em.
import { html } from "../dom.js";
import { textMeasure } from "../fitting.js";
import { nameTag } from "../names.js";
import { largest } from "../numbers.js";
import { contestSections } from "../views/overview.js";

/** @import { Cells, Standings } from "../data.js" */

/** @typedef {{kind: "champion" | "list" | "bracket", content: () => Element}} Page */

/**
 * Items under a title. `width` is what an item needs to show all of its names.
 * @typedef {{title: string, items: (() => Element)[], width: number}} List
 */

/** @typedef {{width: number, height: number, widthOf: (text: string) => number}} Room */

/** As projector.css has them. */
const [TITLE_HEIGHT, ROW_HEIGHT, TIE_HEIGHT, COLUMN_GAP] = [2, 1.7, 4.8, 1];

/** Longer names are shortened, so that a few of them do not halve every page. */
const WIDEST_COLUMN = 31;
const [SMALLEST_SCALE, LARGEST_SCALE] = [0.86, 2.2];
const MOST_ROWS = 200;
const MOST_IN_A_ROUND = 4;

/**
 * @param {Cells} table
 * @param {Room} room
 * @returns {List}
 */
function listOfTable({ title, columns, rows }, { widthOf }) {
    const shown = rows.slice(0, MOST_ROWS);
    const widths = columns.map((_, column) => [0, 1].map((part) => largest(shown.map((row) => widthOf(row[column][part] ?? "")))));
    const items = shown.map((row) => () => {
        const cells = columns.flatMap(({ role }, column) => {
            const [[text, margin], [width, marginWidth]] = [row[column], widths[column]];
            if (["bot", "opponent", "text"].includes(role)) {
                return role === "text" ? html("span", { class: "name words" }, text) : nameTag(text);
            }
            const figure = html(role === "rank" ? "span" : "b", { style: `width:${width}em` }, text);
            return marginWidth > 0 ? [figure, html("small", { style: `width:${marginWidth}em` }, margin ?? "")] : figure;
        });
        return html("p", { class: "row" }, ...cells);
    });
    const width = widths.flat().reduce((total, one) => total + (one > 0 ? one + 0.6 : 0), 1);
    return { title: rows.length > MOST_ROWS ? `${title}: the best ${MOST_ROWS}` : title, items, width };
}

/**
 * @param {{title: string, html: string}} round
 * @param {Room} room
 * @returns {List}
 */
function listOfTies(round, { widthOf }) {
    const box = html("div");
    box.innerHTML = round.html;
    const items = [...box.querySelectorAll(".pairing")].map((tie) => () => tie);
    const texts = [...box.querySelectorAll(".name, small")].map((part) => String(part.textContent));
    return { title: "The scores so far", items, width: largest(texts.map(widthOf)) + 5.5 };
}

/**
 * A list that fits a column is never split, and a longer one is split evenly.
 * @param {List[]} lists
 * @param {number} itemHeight
 * @param {number} height
 * @param {number} across
 */
function inColumns(lists, itemHeight, height, across) {
    /** @type {{parts: List[], height: number}[]} */
    const columns = [];
    const most = Math.max(Math.floor((height - TITLE_HEIGHT) / itemHeight), 1);
    for (const list of lists) {
        const needed = Math.ceil(list.items.length / most);
        const size = Math.ceil(list.items.length / (needed > 1 ? Math.ceil(needed / across) * across : 1));
        for (let from = 0; from < list.items.length; from += size) {
            const items = list.items.slice(from, from + size);
            const [own, last] = [TITLE_HEIGHT + items.length * itemHeight, columns.at(-1)];
            const column = last && from === 0 && last.height + own <= height ? last : columns[columns.push({ parts: [], height: 0 }) - 1];
            // Beside its beginning it needs no title again.
            column.parts.push({ ...list, title: from > 0 && (columns.length - 1) % across > 0 ? "" : list.title, items });
            column.height += own;
        }
    }
    return columns;
}

/**
 * @param {List[]} lists
 * @param {number} itemHeight
 * @param {Room} room
 * @returns {Page[]}
 */
function listPages(lists, itemHeight, room) {
    const width = Math.min(largest(lists.map((list) => list.width)), WIDEST_COLUMN);
    const across = Math.max(Math.floor((room.width + COLUMN_GAP) / (Math.max(width, 14) + COLUMN_GAP)), 1);
    const columns = inColumns(lists, itemHeight, room.height, across);
    const used = Math.min(columns.length, across);
    const fullWidth = used * (largest(lists.map((list) => list.width)) + COLUMN_GAP);
    const scale = Math.max(Math.min(room.height / largest(columns.map((column) => column.height)), room.width / fullWidth, LARGEST_SCALE), 1);
    /** @param {List} list */
    const drawn = ({ title, items }) => [html("h2", {}, title), ...items.map((item) => item())];
    return Array.from({ length: Math.ceil(columns.length / across) }, (_, page) => ({
        kind: "list",
        content: () => {
            const own = columns.slice(page * across, (page + 1) * across).map(({ parts }) => html("div", {}, ...parts.flatMap(drawn)));
            return html("div", { class: "lists", style: `font-size:${scale}em;--columns:${used}` }, ...own);
        },
    }));
}

/**
 * The last rounds of each bracket, once any bot has reached them.
 * @param {Room} room
 * @returns {Page[]}
 */
function bracketPages({ width, height, widthOf }) {
    return contestSections().flatMap((section) => [...section.querySelectorAll(".bracket")]).flatMap((bracket) => {
        const small = [...bracket.children].filter((round) => round.querySelectorAll(".slot").length <= MOST_IN_A_ROUND);
        const rounds = small.slice(-Math.min(Math.max(Math.floor(width / 20), 1), 3));
        const names = rounds.flatMap((round) => [...round.querySelectorAll(".name")].map((name) => String(name.textContent)));
        if (names.every((name) => name === "-")) {
            return [];
        }
        const slots = Math.max(rounds[0].querySelectorAll(".slot").length, bracket.querySelector(".third") ? MOST_IN_A_ROUND : 1);
        const ownHeight = TITLE_HEIGHT + 1.1 * TIE_HEIGHT * slots;
        const scale = Math.min(height / ownHeight, width / rounds.length / (Math.max(largest(names.map(widthOf)), 14) + 5), LARGEST_SCALE);
        const style = `font-size:${Math.max(scale, SMALLEST_SCALE)}em;height:${ownHeight}em`;
        return [{ kind: /** @type {const} */ ("bracket"), content: () => html("div", { class: "bracket", style }, ...rounds) }];
    });
}

/**
 * @param {Standings} report
 * @param {{name: string, how: string}} champion
 * @param {Room} room
 */
function championScreen({ bots }, { name, how }, { width, widthOf }) {
    // On one line if that leaves it large, and otherwise on two.
    const oneLine = width / widthOf(name);
    const size = Math.min(oneLine < 2.4 ? 1.6 * oneLine : oneLine, 5.5);
    const runnersUp = bots.filter(({ rank }) => rank === 2 || rank === 3).slice(0, 3);
    return html(
        "div",
        { class: "champion" },
        html("p", { class: "title" }, "Champion"),
        html("h1", { style: `font-size:${size}em` }, html("bdi", {}, name)),
        html("p", { class: "deck" }, how),
        html("div", {}, ...runnersUp.map((bot) => html("p", { class: "row" }, html("span", {}, bot.rank === 2 ? "2nd" : "3rd"), nameTag(bot.name)))),
    );
}

/**
 * There is always at least one.
 * @param {Standings} report
 * @param {HTMLElement} sheet Where they will be shown. A list has its width, and the others that of its parent.
 * @returns {Page[]}
 */
export function pagesOf(report, sheet) {
    const em = parseFloat(getComputedStyle(sheet).fontSize);
    const measure = textMeasure(sheet, `600 ${em}px`);
    /** @type {Room} */
    const room = { width: sheet.clientWidth / em, height: sheet.clientHeight / em, widthOf: (text) => measure(text) / em };
    const wholeWidth = /** @type {HTMLElement} */ (sheet.parentElement).clientWidth / em;
    const { champion, round, tables } = report.projector;
    const ties = round === null ? [] : listPages([listOfTies(round, room)], TIE_HEIGHT, room);
    /** @type {Page[]} */
    const pages = [
        ...(champion === null ? [] : [{ kind: /** @type {const} */ ("champion"), content: () => championScreen(report, champion, { ...room, width: 0.9 * wholeWidth }) }]),
        ...ties.slice(0, 1),
        ...bracketPages({ ...room, width: wholeWidth }),
        ...listPages(tables.map((table) => listOfTable(table, room)), ROW_HEIGHT, room),
        ...ties.slice(1),
    ];
    return pages.length > 0 ? pages : [{ kind: "list", content: () => html("div") }];
}
