// The entry point, which page.html calls. All modules end up in one script, so top-level names must be unique.
import { botCharts, sideCharts } from "./charts.js";
import { crosstable, resultsByPairing, scoreOf } from "./crosstable.js";
import { readReport } from "./data.js";
import { hint, html, nameTag, section } from "./dom.js";
import { figure, percent } from "./numbers.js";
import { replayPlayer } from "./replay.js";
import { skillChart } from "./skills.js";
import { leaderboardTable, tableWithLegend } from "./tables.js";

/** @import { Report } from "./data.js" */

/**
 * The two best bots side by side, one card for each figure that could explain the gap.
 * @param {Report} report
 */
function reasonCards(report) {
    const [first, second] = report.bots;
    /** @type {string[][]} */
    const figures = [];
    const results = resultsByPairing(report);
    if (results[0][1] && results[1][0]) {
        figures.push([
            "Head to head",
            percent(scoreOf(results[0][1]), 1),
            percent(scoreOf(results[1][0]), 1),
        ]);
    }
    if (first.forfeits + second.forfeits > 0) {
        figures.push(["Forfeits", figure(first.forfeits), figure(second.forfeits)]);
    }
    const [heading, firstRow, secondRow] = report.play.rows;
    heading.forEach((label, column) => {
        const isMeasured = firstRow[column] !== "-" || secondRow[column] !== "-";
        if (isMeasured && !["#", "Bot", "First move"].includes(label)) {
            figures.push([label, firstRow[column], secondRow[column]]);
        }
    });
    /** @type {(name: string, text: string) => Element} */
    const line = (name, text) => {
        const [value, error] = text.split(/ (?=[±(])/);
        return html(
            "p",
            {},
            nameTag(name),
            html("span", {}, html("b", {}, value), error ? html("small", {}, ` ${error}`) : null),
        );
    };
    const cards = figures.map(([label, a, b]) =>
        html("div", {}, html("h3", {}, label), line(first.name, a), line(second.name, b)),
    );
    return html("div", { class: "reasons" }, ...cards);
}

/**
 * Those with something to show, in order.
 * @param {Report} report
 */
function reportSections(report) {
    const played = report.games > 0;
    const player = replayPlayer(report);
    const skills = skillChart(report);
    return [
        ...(document.querySelector("template")?.content.children ?? []),
        section(
            "leaderboard",
            "Leaderboard",
            leaderboardTable(report),
            ...report.caveats.map((line) => hint(line)),
        ),
        report.forfeits.rows.length > 0 && section("forfeits", "Forfeits", tableWithLegend(report.forfeits)),
        report.excluded.rows.length > 0 && section("excluded", "Left out", tableWithLegend(report.excluded)),
        skills !== null && section("skills", "Shooting and hiding", skills),
        played && section("crosstable", "Crosstable", crosstable(report)),
        played && section("figures", "Figures", tableWithLegend(report.play), hint(report.firstMove)),
        played &&
            report.sideFigures.rows.length > 0 &&
            section("sides", "Sides", sideCharts(report), tableWithLegend(report.sideFigures)),
        played && section("charts", "How they play", botCharts(report)),
        played && section("usage", "Time and memory", tableWithLegend(report.usage)),
        player !== null && section("replays", "Replays", player),
    ].filter((part) => part !== false);
}

export function showReport() {
    const report = readReport();
    const sections = reportSections(report);
    const links = sections.map((part) =>
        html("a", { href: `#${part.id}` }, part.querySelector("h2")?.textContent ?? ""),
    );
    document.title = `${report.rules} - Sea Battle Arena`;
    document.body.append(
        html(
            "header",
            {},
            html(
                "div",
                { class: "masthead" },
                html("strong", {}, "Sea Battle Arena"),
                html("nav", {}, ...links),
            ),
            html("h1", {}, report.headline),
            report.explanation ? html("p", { class: "explanation" }, report.explanation) : null,
            hint(report.overview),
            report.games > 0 && report.bots.length > 1 ? reasonCards(report) : null,
        ),
        html("main", {}, ...sections),
        html(
            "footer",
            {},
            hint(`${report.rules}: ${report.rulesSummary}`),
            hint(
                "Ratings are a joint Bradley-Terry fit. A figure after ± is half of a 95% interval, with the match as " +
                    `the sampling unit. Sea Battle Arena ${report.version}.`,
            ),
        ),
    );
}
