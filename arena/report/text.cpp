// The leaderboard for a terminal and as Markdown.
#include <fmt/format.h>

#include <algorithm>

#include "arena/report/bracket.hpp"
#include "arena/formats/compare/verdict.hpp"
#include "arena/formats/rounds/tables.hpp"
#include "arena/report/escape.hpp"
#include "arena/report/explanation.hpp"
#include "arena/report/findings.hpp"
#include "arena/formats/grades/gradebook.hpp"
#include "arena/report/report.hpp"
#include "arena/report/skill_chart.hpp"
#include "arena/report/tables.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

constexpr std::size_t most_bots_across_terminal = 10;
constexpr std::size_t most_bots_across_markdown = 40;

/// All that follow the leaderboard, the forfeits last.
std::vector<Table> further_tables(const Results& results, std::size_t most_bots_across) {
    const model::Plan& plan = results.plan;
    std::vector<Table> tables;
    if (results.summary.games > 0) {
        tables = {crosstable(plan, results.summary, most_bots_across),
                  sides_table(plan, *results.game, results.summary), usage_table(plan, results.summary),
                  play_table(plan, *results.game, results.summary)};
    }
    tables.push_back(excluded_table(plan));
    tables.push_back(forfeits_table(plan, results.summary));
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return tables;
}

std::optional<std::int64_t> forfeit_to_replay(const stats::Summary& summary) {
    const auto game =
        std::ranges::find(summary.sample, stats::SampleKind::forfeit, &stats::SampledGame::kind);
    return game == summary.sample.end() ? std::nullopt : std::optional(game->id);
}

std::string markdown_table(const Table& table) {
    std::string text = fmt::format("\n## {}\n\n", table.title);
    for (const std::vector<std::string>& row : table.rows) {
        for (const std::string& cell : row) {
            text += fmt::format("| {} ", markdown_text(cell));
        }
        text += "|\n";
        if (&row == &table.rows.front()) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                text +=
                    table.alignment[std::min(column, table.alignment.size() - 1)] == 'r' ? "|--:" : "|:--";
            }
            text += "|\n";
        }
    }
    text += table.legend.empty() ? "" : "\n";
    for (const std::string& line : table.legend) {
        text += fmt::format("- {}\n", markdown_text(line));
    }
    return text;
}

std::string standings_text(const model::Plan& plan, const stats::Summary& summary, Style style) {
    const Table leaderboard = leaderboard_table(plan, summary);
    std::string text = fmt::format("{}\n\n{}", overview(plan, summary),
                                   format_table(leaderboard.rows, leaderboard.alignment, style));
    for (const std::string& caveat : caveats(plan, summary)) {
        text += style.paint(Tint::yellow, caveat) + "\n";
    }
    return text;
}

std::string tables_text(const std::vector<Table>& tables, Style style) {
    std::string text;
    for (const Table& table : tables) {
        if (!table.rows.empty()) {
            text += fmt::format("\n{}\n{}", style.paint(Tint::cyan, table.title),
                                format_table(table.rows, table.alignment, style));
        }
    }
    return text;
}

std::vector<Table> contest_tables(const Results& results) {
    std::vector<Table> tables = formats::points_tables(results);
    std::ranges::move(formats::round_tables(results, true), std::back_inserter(tables));
    return tables;
}

std::string grades_text(const Results& results, const fs::path& folder, Style style) {
    const Table grades = formats::grades_table(results);
    return overview(results.plan, results.summary) + "\n" +
           tables_text({excluded_table(results.plan), forfeits_table(results.plan, results.summary), grades},
                       style) +
           grades.legend.front() + "\n" + formats::open_grades_text(results, folder);
}

}  // namespace

std::string leaderboard_text(const Results& results, const fs::path& folder, Style style) {
    if (results.plan.settings.system == model::System::grades) {
        return grades_text(results, folder, style);
    }
    const std::string verdict = style.paint(Tint::bold, headline(results)) + "\n";
    std::string text =
        (results.comparison ? verdict + "\n" : "") + standings_text(results.plan, results.summary, style);
    text += tables_text(further_tables(results, most_bots_across_terminal), style);
    if (const std::optional<std::int64_t> id = forfeit_to_replay(results.summary)) {
        text += fmt::format("To see one: seabattle replay {} {}\n", printable(shell_quoted(folder)), *id);
    }
    if (const std::string chart = skill_chart(results); !chart.empty()) {
        text += fmt::format(
            "\n{}\n{}",
            style.paint(Tint::cyan, "Shooting and hiding, in shots, by rank; the top right is best"), chart);
    }
    text += tables_text(contest_tables(results), style);
    if (const std::string bracket = bracket_text(results); !bracket.empty()) {
        text += "\n" + bracket;
    }
    // Last, so that it is on the screen when the run ends.
    const std::string why = explanation(results);
    const std::string why_line = why.empty() ? "" : why + "\n";
    return text + "\n" +
           (results.comparison ? why_line + formats::comparison_status(*results.comparison) + "\n" + verdict
                               : verdict + why_line);
}

std::string leaderboard_markdown(const Results& results) {
    const model::Plan& plan = results.plan;
    // A verdict starts with a name, which could be taken for markup there, and has no full stop.
    std::string lead = (results.comparison ? "Verdict: " : "") + headline(results);
    if (const std::string why = explanation(results); !why.empty()) {
        lead += (results.comparison ? ". " : " ") + why;
    }
    std::string text = fmt::format("# Sea Battle Arena\n\n{}\n\n{}\n", markdown_text(lead),
                                   markdown_text(overview(plan, results.summary)));
    for (const std::string& caveat : caveats(plan, results.summary)) {
        text += fmt::format("\n{}\n", markdown_text(caveat));
    }
    text += markdown_table(leaderboard_table(plan, results.summary));
    for (const Table& table : contest_tables(results)) {
        text += markdown_table(table);
    }
    for (const Table& table : further_tables(results, most_bots_across_markdown)) {
        text += markdown_table(table);
    }
    return text + (forfeit_to_replay(results.summary) ? "\n`seabattle replay DIR ID` shows a game.\n" : "");
}

}  // namespace seabattle::report
