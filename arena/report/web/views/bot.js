// One bot: its figures, opponents, forfeits, charts and games.
import { pairingAddress } from "../address.js";
import { figureCards } from "../cards.js";
import { botCharts } from "../charts.js";
import { resultsByPairing, scoreOf, tallyText, tintOf } from "../crosstable.js";
import { hint, html, link, section } from "../dom.js";
import { gamesSection } from "../finder.js";
import { headline } from "../fitting.js";
import { nameTag } from "../names.js";
import { percent } from "../numbers.js";
import { ownBotButton } from "../own.js";
import { skillsSection } from "../skills.js";
import { columnTexts, rowsIn, tableWithLegend } from "../tables.js";
import { contestSections } from "./overview.js";
import { missingBotView, missingView } from "./view.js";

/** @import { Report, Standings } from "../data.js" */
/** @import { View, Visit } from "./view.js" */

/**
 * @param {Report} report
 * @param {number} place
 */
function opponentLinks(report, place) {
    return resultsByPairing(report)[place].flatMap((met, other) => {
        const { name, rank } = report.bots[other];
        return met === undefined
            ? []
            : link(
                  pairingAddress(report.bots[place].name, name),
                  html("b", tintOf(met), percent(scoreOf(met))),
                  html("span", {}, nameTag(name), html("small", {}, `rank ${rank}: ${tallyText(met)}`)),
              );
    });
}

/**
 * The contest's own tables that have a row for this bot, each with that row alone.
 * @param {string} name
 */
function ownRows(name) {
    return contestSections().filter((part) => {
        const rows = [...part.querySelectorAll(":scope > .scroller tbody tr")];
        // In a table of opponents, its row has another bot's figures.
        const others = rows.filter((row) => row.querySelector("th:not(.opponent) .name")?.textContent !== name);
        others.forEach((row) => row.remove());
        return others.length < rows.length;
    });
}

/**
 * @param {Standings} report
 * @param {number} place
 * @param {boolean} canBeClaimed Not where the reader has a link, which says whose they are.
 */
export function botLead(report, place, canBeClaimed) {
    const { name, rank } = report.bots[place];
    return [
        headline([nameTag(name)]),
        hint(`Rank ${rank} of ${report.bots.length}. ${report.overview}. `, canBeClaimed ? ownBotButton(name) : null),
        figureCards(report.leaderboard, place),
    ];
}

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {boolean} canBeClaimed
 * @returns {View}
 */
export function botView(visit, name, canBeClaimed = true) {
    const { report } = visit;
    const place = report.bots.findIndex((bot) => bot.name === name);
    if (place < 0) {
        const cause = columnTexts(report.excluded, "cause")[columnTexts(report.excluded, "name").indexOf(name)];
        return cause === undefined ? missingBotView(name) : missingView(name, `It is left out of the ranking: ${cause}.`);
    }
    const { games } = report.bots[place];
    const opponents = opponentLinks(report, place);
    const forfeiters = columnTexts(report.forfeits, "name");
    const forfeits = tableWithLegend(report.forfeits);
    rowsIn(forfeits).slice(1).filter((_, row) => forfeiters[row] !== name).forEach((row) => row.remove());
    const own = ownRows(name);
    const sections = [
        ...own,
        forfeiters.includes(name) && section("forfeits", "Forfeits", forfeits),
        opponents.length > 0 && section("opponents", "Opponents", html("div", { class: "opponents" }, ...opponents)),
        games > 0 && section("charts", "How it plays", figureCards(report.figures, place), botCharts(report, [place])),
        games > 0 && skillsSection(report, name),
        games > 0 && section("usage", "Time and memory", figureCards(report.usage, place)),
        games > 0 && gamesSection(visit, "Games", { bot: name }),
    ];
    return { title: name, lead: botLead(report, place, canBeClaimed), sections, leading: [...own.map(({ id }) => id), "forfeits", "replays"] };
}
