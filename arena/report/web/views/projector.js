// The standings or the bracket alone, as large as the window allows, to be read from the back of a room.
import { html, link } from "../dom.js";
import { nameTag } from "../names.js";
import { columnTexts } from "../tables.js";
import { contestSections } from "./overview.js";

/** @import { Standings } from "../data.js" */
/** @import { View, Visit } from "./view.js" */

const MOST_ON_SCREEN = 100;
const MOST_PAIRINGS_ON_SCREEN = 8;

/** Its width over its height, as projector.css has it. */
const ROW_SHAPE = 12;

/**
 * The points of each bot, where a table of the contest has them.
 * @param {Element[]} sections
 */
function pointsByName(sections) {
    const cells = sections.flatMap((part) => [...part.querySelectorAll("td.points")]);
    return new Map(cells.map((cell) => [cell.parentElement?.querySelector(".name")?.textContent, cell.textContent]));
}

/**
 * In as many columns as make it largest.
 * @param {Standings} report
 * @param {ReturnType<typeof pointsByName>} points
 */
function largeStandings({ bots, leaderboard }, points) {
    const ratings = columnTexts(leaderboard, "elo");
    const rows = bots.slice(0, MOST_ON_SCREEN).map(({ name, rank, low, high }, place) => {
        const error = low !== null && high !== null && high > low ? `± ${Math.round((high - low) / 2)}` : "";
        const rating = ratings[place];
        const [value, remark] = points.size > 0 ? [points.get(name) ?? "", "points"] : [rating, rating === "-" ? "" : error];
        return html("li", {}, html("span", {}, String(rank)), nameTag(name), html("b", {}, value), html("small", {}, remark));
    });
    /** @param {number} columns */
    const rowHeight = (columns) => Math.min(innerWidth / columns / ROW_SHAPE, (0.8 * innerHeight) / Math.ceil(rows.length / columns));
    const columns = [1, 2, 3, 4].reduce((best, count) => (rowHeight(count) > 1.1 * rowHeight(best) ? count : best));
    return html("ol", { class: "large", style: `--rows:${Math.ceil(rows.length / columns)}` }, ...rows);
}

/**
 * Early rounds that are over would make a large bracket too small to read.
 * @param {Element} content
 */
function dropEarlyRounds(content) {
    for (const round of content.querySelectorAll(".round")) {
        const pairings = [...round.querySelectorAll(".pairing")];
        if (pairings.length <= MOST_PAIRINGS_ON_SCREEN || pairings.some((pairing) => !pairing.matches(".bye") && pairing.querySelector(".winner") === null)) {
            return;
        }
        round.remove();
    }
}

/** @param {HTMLElement} content */
function fittedToWindow(content) {
    const box = html("div", { class: "fitted" }, content);
    new ResizeObserver(() => {
        content.style.minWidth = "";
        const naturalWidth = content.offsetWidth;
        const factor = Math.min(box.clientWidth / naturalWidth, box.clientHeight / content.offsetHeight, 3);
        content.style.scale = String(factor || 1);
        content.style.minWidth = `${Math.min(box.clientWidth / factor, 1.4 * naturalWidth)}px`;
    }).observe(box);
    return box;
}

/**
 * @param {Visit<Standings>} visit
 * @returns {View}
 */
export function projectorView({ report }) {
    const contest = contestSections();
    const drawn = contest.map((part) => part.querySelector(".brackets, .tiles:has(td.points)"));
    const content = html("div", {}, drawn.find(Boolean) ?? largeStandings(report, pointsByName(contest)));
    content.querySelectorAll(".bracket").forEach(dropEarlyRounds);
    const leftOut = report.bots.length > MOST_ON_SCREEN ? `. These are the best ${MOST_ON_SCREEN}` : "";
    const foot = html(
        "p",
        {},
        html("span", {}, (report.progress?.text || report.overview) + leftOut),
        link("#", location.host ? (location.host + location.pathname).replace(/\/$/, "") : "The whole report"),
    );
    const screen = html("div", { class: "projector" }, html("h1", {}, report.headline), fittedToWindow(content), foot);
    return { title: "Projector", lead: [], sections: [screen], isBare: true };
}
