import { pairingAddress } from "./address.js";
import { hint, html, link, section } from "./dom.js";
import { responsive, textMeasure } from "./fitting.js";
import { isOwn, nameLink, nameTag } from "./names.js";
import { figure, largest, percent } from "./numbers.js";

/** @import { Bot, Report } from "./data.js" */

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

/** @param {Results} results */
export function tallyText({ wins, draws, losses }) {
    return `${figure(wins)} won, ${draws > 0 ? `${figure(draws)} drawn, ` : ""}${figure(losses)} lost`;
}

/**
 * The attributes that colour an element by the score.
 * @param {Results} results
 */
export function tintOf(results) {
    const score = scoreOf(results);
    return { class: score >= 0.5 ? "ahead" : "behind", style: `--tint:${(Math.abs(score - 0.5) * 200).toFixed(0)}%` };
}

/**
 * @param {Results | undefined} results
 * @param {"roomy" | "tight" | "tiny"} size
 * @param {() => string} address
 */
function scoreCell(results, size, address) {
    if (results === undefined) {
        return html("td", { class: "unplayed" });
    }
    const score = scoreOf(results);
    // 0 and 100 are kept for perfect scores.
    const whole = score % 1 === 0 ? 100 * score : Math.min(Math.max(Math.round(100 * score), 1), 99);
    const text = size === "roomy" ? percent(score, 1) : String(whole);
    return html("td", tintOf(results), size === "tiny" ? null : link(address(), text));
}

const LEAST_FOR_FIGURES = 23;

/**
 * All its columns fit the width: as they narrow, they lose first their names and then their figures.
 * @param {Bot[]} bots
 * @param {(Results | undefined)[][]} results
 * @param {number} width
 * @param {(text: string) => number} widthOf
 */
function drawCrosstable(bots, results, width, widthOf) {
    const names = bots.map((bot) => bot.name);
    const widest = largest(names.map(widthOf));
    // The names have all the room that the figures can spare.
    const spare = width - LEAST_FOR_FIGURES * bots.length;
    const first = Math.min(Math.max(36 + widest, 92), spare < 130 ? 0.45 * width : Math.min(spare, 0.45 * width));
    const column = Math.min((width - first) / bots.length, 130);
    const size = column >= 48 && bots.length <= 12 ? "roomy" : column >= LEAST_FOR_FIGURES - 0.01 ? "tight" : "tiny";
    // Ranks may be shared, so rows and columns are numbered.
    const heading = bots.map(({ name }, place) => {
        const labels = { roomy: column >= 100 || widest < column ? nameLink(name) : String(place + 1), tight: String(place + 1), tiny: null };
        return html("th", { scope: "col", title: name, class: isOwn(name) ? "mine" : "" }, labels[size]);
    });
    const rows = bots.map(({ name }, row) =>
        html(
            "tr",
            {},
            html("th", { scope: "row" }, html("div", {}, html("small", {}, String(row + 1)), nameLink(name))),
            ...names.map((other, place) => scoreCell(results[row][place], size, () => pairingAddress(name, other))),
        ),
    );
    return html(
        "table",
        { class: `crosstable one-line ${size}`, style: `width:${first + column * bots.length}px` },
        html("thead", {}, html("tr", {}, html("td", { style: `width:${first}px` }), ...heading)),
        html("tbody", {}, ...rows),
    );
}

/** A browser cannot lay out the millions of cells of a larger one. */
const MOST_IN_CROSSTABLE = 250;

/**
 * @param {Report} report
 * @returns {Element | false} False before the first game.
 */
export function crosstableSection(report) {
    if (report.games === 0) {
        return false;
    }
    const bots = report.bots.slice(0, MOST_IN_CROSSTABLE);
    const results = resultsByPairing(report);
    const box = responsive((width) => box.replaceChildren(drawCrosstable(bots, results, width, textMeasure(box, "600 13px"))));
    const readout = html("p", { class: "readout", "aria-live": "polite" });
    let isFinger = false;

    /**
     * Shows the tally of the cell that an event fell on, and gives its address.
     * @param {Event} event
     */
    const point = ({ target }) => {
        const cell = target instanceof Element ? target.closest("td") : null;
        const [row, column] = [(cell?.closest("tr")?.rowIndex ?? 0) - 1, (cell?.cellIndex ?? 0) - 1];
        const met = results[row]?.[column];
        if (met === undefined) {
            return null;
        }
        const [name, other] = [bots[row].name, bots[column].name];
        const address = pairingAddress(name, other);
        box.querySelector(".pointed")?.classList.remove("pointed");
        cell?.classList.add("pointed");
        readout.replaceChildren(nameTag(name), " against ", nameTag(other), `: ${tallyText(met)}. `);
        readout.append(link(address, "Their games"));
        return address;
    };
    box.addEventListener("pointerover", (event) => {
        isFinger = event.pointerType === "touch";
        // The readout must not spring up under a finger, and take its tap.
        if (!isFinger) {
            point(event);
        }
    });
    // A finger often misses so small a cell, and so is shown which one it has hit.
    box.addEventListener("click", (event) => {
        const address = point(event);
        if (address !== null && isFinger) {
            event.preventDefault();
        } else if (address !== null && !(event.target instanceof HTMLAnchorElement)) {
            location.hash = address;
        }
    });
    const help = hint(
        "Each row's score against each column: blue is ahead, orange behind. A cell leads to its games." +
            (bots.length < report.bots.length ? ` Only the best ${bots.length} bots are shown.` : ""),
    );
    return section("crosstable", "Crosstable", html("div", { class: bots.length > 8 ? "many" : "few" }, box, readout, help));
}
