// The first view: who leads and why, and everything about all the bots.
import { comparisonCards } from "../cards.js";
import { pickedCharts, sideCharts } from "../charts.js";
import { crosstable } from "../crosstable.js";
import { hint, html, section } from "../dom.js";
import { ANY_GAME, gamesSection } from "../finder.js";
import { skillChart } from "../skills.js";
import { leaderboardTable, tableWithLegend, withLinks } from "../tables.js";

/** @import { Standings } from "../data.js" */
/** @import { View, Visit } from "./view.js" */

/** The bracket and a contest's tables, which come as markup. */
export function contestSections() {
    return [...(document.querySelector("template")?.content.children ?? [])].map((part) => withLinks(document.importNode(part, true)));
}

/** @param {Standings} report */
export function leaderboardSection(report) {
    return section("leaderboard", "Leaderboard", leaderboardTable(report), ...report.caveats.map((line) => hint(line)));
}

/**
 * @param {Visit} visit
 * @returns {View}
 */
export function overview(visit) {
    const { report } = visit;
    const played = report.games > 0;
    const skills = skillChart(report);
    const lead = [
        html("h1", {}, report.headline),
        report.explanation ? html("p", { class: "explanation" }, report.explanation) : null,
        hint(report.overview),
        played && report.bots.length > 1 ? comparisonCards(report, [0, 1]) : null,
    ];
    const sections = [
        ...contestSections(),
        leaderboardSection(report),
        report.forfeits.rows.length > 0 && section("forfeits", "Forfeits", tableWithLegend(report.forfeits)),
        report.excluded.rows.length > 0 && section("excluded", "Left out", tableWithLegend(report.excluded)),
        skills !== null && section("skills", "Shooting and hiding", skills),
        played && section("crosstable", "Crosstable", crosstable(report)),
        played && section("figures", "Figures", tableWithLegend(report.figures), hint(report.firstMove)),
        played &&
            report.sideFigures.rows.length > 0 &&
            section("sides", "Sides", sideCharts(report), tableWithLegend(report.sideFigures)),
        played && section("charts", "How they play", pickedCharts(report)),
        played && section("usage", "Time and memory", tableWithLegend(report.usage)),
        played && gamesSection(visit, "Games", ANY_GAME, []),
    ];
    return { title: report.rules, lead, sections };
}
