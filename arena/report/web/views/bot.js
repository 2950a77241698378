// One bot: its figures, opponents, forfeits, charts and games.
import { pairingAddress } from "../address.js";
import { figureCards } from "../cards.js";
import { botCharts } from "../charts.js";
import { resultsByPairing, scoreOf, tallyText, tintOf } from "../crosstable.js";
import { hint, html, link, section } from "../dom.js";
import { ANY_GAME, gamesSection } from "../finder.js";
import { nameTag } from "../names.js";
import { percent } from "../numbers.js";
import { columnTexts, rowsIn, tableWithLegend } from "../tables.js";
import { missingBotView } from "./view.js";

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
 * @param {Standings} report
 * @param {number} place
 */
export function botLead(report, place) {
    const { name, rank } = report.bots[place];
    return [
        html("h1", {}, nameTag(name)),
        hint(`Rank ${rank} of ${report.bots.length}. ${report.overview}`),
        figureCards(report.leaderboard, place),
    ];
}

/**
 * @param {Visit} visit
 * @param {string} name
 * @returns {View}
 */
export function botView(visit, name) {
    const { report } = visit;
    const place = report.bots.findIndex((bot) => bot.name === name);
    if (place < 0) {
        return missingBotView(name);
    }
    const { games } = report.bots[place];
    const opponents = opponentLinks(report, place);
    const forfeiters = columnTexts(report.forfeits, "name");
    const forfeits = tableWithLegend(report.forfeits);
    rowsIn(forfeits).slice(1).filter((_, row) => forfeiters[row] !== name).forEach((row) => row.remove());
    const sections = [
        forfeiters.includes(name) && section("forfeits", "Forfeits", forfeits),
        opponents.length > 0 && section("opponents", "Opponents", html("div", { class: "opponents" }, ...opponents)),
        games > 0 && section("charts", "How it plays", figureCards(report.figures, place), botCharts(report, [place])),
        games > 0 && section("usage", "Time and memory", figureCards(report.usage, place)),
        games > 0 && gamesSection(visit, "Games", { ...ANY_GAME, bot: name }, ["bot"]),
    ];
    return { title: name, lead: botLead(report, place), sections };
}
