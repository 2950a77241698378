// Two bots against each other.
import { comparison } from "../cards.js";
import { botCharts } from "../charts.js";
import { resultsByPairing, tallyText } from "../crosstable.js";
import { hint, html, section } from "../dom.js";
import { gamesSection } from "../finder.js";
import { headline } from "../fitting.js";
import { nameLink, nameTag } from "../names.js";
import { explanationOf } from "./overview.js";
import { missingBotView } from "./view.js";

/** @import { View, Visit } from "./view.js" */

/**
 * @param {Visit} visit
 * @param {string[]} names
 * @returns {View}
 */
export function pairingView(visit, names) {
    const { report } = visit;
    const places = names.map((name) => report.bots.findIndex((bot) => bot.name === name));
    if (places.includes(-1)) {
        return missingBotView(names[places.indexOf(-1)]);
    }
    const [bot, opponent] = names;
    const met = resultsByPairing(report)[places[0]][places[1]];
    const lead = [
        headline([nameLink(bot)], [" against ", nameLink(opponent)]),
        html("p", { class: "explanation" }, ...(met ? [nameTag(bot), `: ${tallyText(met)}.`] : ["They have not met."])),
        report.rivals?.every((place) => places.includes(place)) ? explanationOf(report) : null,
        hint("The other figures and the charts are over all of each bot's games."),
        comparison(report, places),
    ];
    const sections = [
        gamesSection(visit, "Games", { bot, opponent }),
        section("charts", "How they play", botCharts(report, places)),
    ];
    return { title: `${bot} against ${opponent}`, lead, sections };
}
