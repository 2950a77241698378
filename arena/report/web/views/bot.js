// One bot: its figures, opponents, forfeits, charts and games.
import { pairingAddress } from "../address.js";
import { figureCards } from "../cards.js";
import { botCharts } from "../charts.js";
import { resultsByPairing, scoreOf, tallyText, tintOf } from "../crosstable.js";
import { hint, html, link, section } from "../dom.js";
import { ANY_GAME, gamesSection } from "../finder.js";
import { nameTag } from "../names.js";
import { percent } from "../numbers.js";
import { tableWithLegend } from "../tables.js";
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
    const forfeits = report.forfeits.rows.filter((row, index) => index === 0 || row[0] === name);
    const sections = [
        forfeits.length > 1 && section("forfeits", "Forfeits", tableWithLegend({ ...report.forfeits, rows: forfeits })),
        opponents.length > 0 && section("opponents", "Opponents", html("div", { class: "opponents" }, ...opponents)),
        games > 0 && section("charts", "How it plays", figureCards(report.play, place), botCharts(report, [place])),
        games > 0 && section("usage", "Time and memory", figureCards(report.usage, place)),
        games > 0 && gamesSection(visit, "Games", { ...ANY_GAME, bot: name }, ["bot"]),
    ];
    return { title: name, lead: botLead(report, place), sections };
}
