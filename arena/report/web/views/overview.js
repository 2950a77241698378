// The first view: who leads and why, and everything about all the bots.
import { pairingAddress } from "../address.js";
import { comparison } from "../cards.js";
import { pickedCharts, sideCharts } from "../charts.js";
import { crosstableSection } from "../crosstable.js";
import { hint, html, link, section } from "../dom.js";
import { gamesSection } from "../finder.js";
import { headline } from "../fitting.js";
import { skillsSection } from "../skills.js";
import { leaderboardTable, tableWithLegend, withLinks } from "../tables.js";

/** @import { Report, Standings } from "../data.js" */
/** @import { View, Visit } from "./view.js" */

/** The bracket and a contest's tables, which come as markup. */
export function contestSections() {
    return [...(document.querySelector("template")?.content.children ?? [])].map((part) => withLinks(document.importNode(part, true)));
}

/**
 * @param {Standings} report
 * @returns {Element | false} False where the ranking is private.
 */
export function leaderboardSection(report) {
    return report.leaderboard.columns.length > 0 && section("leaderboard", "Leaderboard", leaderboardTable(report), ...report.caveats.map((line) => hint(line)));
}

/**
 * The id of the section that has the standings: the contest's own table, if that comes first.
 * @param {Element[]} contest
 */
export function standingsId([first]) {
    return first?.querySelector("table") ? first.id : "leaderboard";
}

/** @param {Standings} report */
export function reportHeadline({ headline: { lead, rest }, progress }) {
    return headline([lead], [rest], progress.state === "playing");
}

/**
 * Its commands are between backticks, which in a name would be the name's own.
 * @param {Report} report
 */
export function explanationOf({ explanation, bots }) {
    const parts = bots.some(({ name }) => name.includes("`")) ? [explanation] : explanation.split("`");
    return explanation ? html("p", { class: "explanation" }, ...parts.map((part, index) => (index % 2 ? html("code", {}, part) : part))) : null;
}

/** @param {Report} report */
function overviewLead(report) {
    const { rivals, bots } = report;
    return [
        reportHeadline(report),
        html("div", { class: "not-on-phone" }, explanationOf(report)),
        hint(`${report.overview}. `, rivals && html("span", { class: "phone-only" }, link(pairingAddress(bots[rivals[0]].name, bots[rivals[1]].name), "Compare the two"))),
        rivals && html("div", { class: "not-on-phone" }, comparison(report, rivals)),
    ];
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function overview(visit) {
    const { report } = visit;
    const played = report.games > 0;
    const contest = contestSections();
    const sections = [
        ...contest,
        leaderboardSection(report),
        report.forfeits.rows.length > 0 && section("forfeits", "Forfeits", tableWithLegend(report.forfeits)),
        report.excluded.rows.length > 0 && section("excluded", "Left out", tableWithLegend(report.excluded)),
        skillsSection(report),
        crosstableSection(report),
        played && section("figures", "Figures", tableWithLegend(report.figures), hint(report.firstMove)),
        played &&
            report.sideFigures.rows.length > 0 &&
            section("sides", "Sides", sideCharts(report), tableWithLegend(report.sideFigures)),
        played && section("charts", "How they play", pickedCharts(report)),
        played && section("usage", "Time and memory", tableWithLegend(report.usage)),
        report.progress.played > 0 && gamesSection(visit, "Games"),
    ];
    return { title: report.rules, lead: overviewLead(report), sections, leading: [standingsId(contest)] };
}
