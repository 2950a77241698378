import { hint, html, nameTag, scroller } from "./dom.js";
import { figure, percent } from "./numbers.js";

/** @import { Report } from "./data.js" */

/** @typedef {{wins: number, draws: number, losses: number}} Results */

/**
 * The results of each bot against each other, where they met.
 * @param {Report} report
 * @returns {(Results | undefined)[][]}
 */
export function resultsByPairing(report) {
    /** @type {Results[][]} */
    const results = report.bots.map(() => []);
    for (const [a, b, wins, draws, losses] of report.pairings) {
        results[a][b] = { wins, draws, losses };
        results[b][a] = { wins: losses, draws, losses: wins };
    }
    return results;
}

/** @param {Results} results */
export function scoreOf({ wins, draws, losses }) {
    return (wins + draws / 2) / (wins + draws + losses);
}

/**
 * @param {Results | undefined} results
 * @param {"roomy" | "tight" | "tiny"} size
 */
function scoreCell(results, size) {
    if (results === undefined) {
        return html("td", { class: "unplayed" });
    }
    const score = scoreOf(results);
    // 0 and 100 are kept for perfect scores.
    const whole = score % 1 === 0 ? 100 * score : Math.min(Math.max(Math.round(100 * score), 1), 99);
    const texts = { roomy: percent(score, 1), tight: String(whole), tiny: null };
    const style = `--tint:${(Math.abs(score - 0.5) * 200).toFixed(0)}%`;
    return html("td", { class: score >= 0.5 ? "ahead" : "behind", style }, texts[size]);
}

/** A browser cannot lay out the millions of cells of a larger one. */
const MOST_IN_CROSSTABLE = 250;

/** @param {Report} report */
export function crosstable(report) {
    const bots = report.bots.slice(0, MOST_IN_CROSSTABLE);
    const results = resultsByPairing(report);
    const size = bots.length <= 10 ? "roomy" : bots.length <= 60 ? "tight" : "tiny";
    const heading = bots.map((bot) => {
        const labels = { roomy: nameTag(bot.name), tight: String(bot.rank), tiny: null };
        return html("th", { scope: "col", title: bot.name }, labels[size]);
    });
    const rows = bots.map((bot, row) =>
        html(
            "tr",
            {},
            html("th", { scope: "row" }, html("small", {}, String(bot.rank)), nameTag(bot.name)),
            ...bots.map((_, column) => scoreCell(results[row][column], size)),
        ),
    );
    const table = html(
        "table",
        { class: `crosstable ${size}` },
        html("thead", {}, html("tr", {}, html("td"), ...heading)),
        html("tbody", {}, ...rows),
    );
    const readout = hint(
        "Each row's score against each column: blue is ahead, orange behind. Point at a cell for its games." +
            (bots.length < report.bots.length ? ` Only the best ${bots.length} bots are shown.` : ""),
    );
    table.addEventListener("pointerover", ({ target }) => {
        if (target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement) {
            const [row, column] = [target.parentElement.rowIndex - 1, target.cellIndex - 1];
            const met = results[row]?.[column];
            if (met !== undefined) {
                const tally = `${figure(met.wins)} won, ${figure(met.draws)} drawn, ${figure(met.losses)} lost`;
                readout.replaceChildren(
                    nameTag(bots[row].name),
                    " against ",
                    nameTag(bots[column].name),
                    `: ${tally}.`,
                );
            }
        }
    });
    return html("div", {}, scroller("Crosstable", table), readout);
}
