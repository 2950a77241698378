// The leaderboard for a terminal and as Markdown.
#include <fmt/format.h>

#include <algorithm>

#include "arena/report/bot_tables.hpp"
#include "arena/report/escape.hpp"
#include "arena/report/explanation.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/presentation.hpp"
#include "arena/report/report.hpp"
#include "arena/report/skill_chart.hpp"
#include "arena/report/steps.hpp"
#include "arena/support/shell.hpp"
#include "protocol/text.hpp"

namespace seabattle::report {

namespace {

constexpr std::size_t most_bots_across_terminal = 10;
constexpr std::size_t most_bots_across_markdown = 40;

/// All that follow the leaderboard, the forfeits last.
std::vector<Table> further_tables(const Results& results, std::size_t most_bots_across) {
    std::vector<Table> tables;
    if (results.summary.games > 0) {
        tables = {crosstable(results, most_bots_across), sides_table(results), usage_table(results),
                  play_table(results)};
    }
    tables.push_back(excluded_table(results.plan));
    tables.push_back(forfeits_table(results));
    return tables;
}

std::optional<std::int64_t> forfeit_to_replay(const stats::Summary& summary) {
    const auto game = std::ranges::find(summary.sample, true, &stats::SampledGame::is_forfeit);
    return game == summary.sample.end() ? std::nullopt : std::optional(game->id);
}

std::string standings_text(const Results& results, Style style) {
    std::string text = fmt::format("{}\n\n{}", overview(results),
                                   table_text(leaderboard_table(results, Steps::left_out), style));
    for (const std::string& caveat : caveats(results.plan, results.summary)) {
        text += style.paint(Tint::yellow, caveat) + "\n";
    }
    return text + tables_text({steps_table(results)}, style);
}

}  // namespace

std::string leaderboard_text(const Results& results, const fs::path& folder, Style style) {
    const Presentation& presentation = *results.presentation;
    const std::string headline = style.paint(Tint::bold, presentation.headline(results).whole()) + "\n";
    const std::string evidence = presentation.evidence();
    std::string text = (evidence.empty() ? "" : headline + "\n") + standings_text(results, style);
    text += tables_text(further_tables(results, most_bots_across_terminal), style);
    if (const std::optional<std::int64_t> id = forfeit_to_replay(results.summary)) {
        text += fmt::format("To see one: seabattle replay {} {}\n", printable(shell_quoted(folder)), *id);
    }
    if (const std::string chart = skill_chart(results); !chart.empty()) {
        text += fmt::format(
            "\n{}\n{}",
            style.paint(Tint::cyan, "Shooting and hiding, in shots, by rank; the top right is best"), chart);
    }
    text += tables_text(presentation.tables(results), style);
    for (const Bracket& bracket : presentation.brackets(results)) {
        text += "\n" + (bracket.title.empty() ? "" : style.paint(Tint::cyan, bracket.title) + "\n") +
                bracket_text(bracket);
    }
    // Last, so that it is on the screen when the run ends.
    std::string why_line;
    // A test says for itself how many matches it needs.
    for (const std::string& line :
         {evidence.empty() ? advice_on_few_matches(results) : "", explanation(results)}) {
        why_line += line.empty() ? "" : line + "\n";
    }
    return text + "\n" + (evidence.empty() ? headline + why_line : why_line + evidence + "\n" + headline);
}

std::string leaderboard_markdown(const Results& results) {
    // A verdict starts with a name, which could be taken for markup there, and has no full stop.
    const bool is_verdict = !results.presentation->evidence().empty();
    std::string lead = (is_verdict ? "Verdict: " : "") + results.presentation->headline(results).whole();
    if (const std::string why = explanation(results); !why.empty()) {
        lead += (is_verdict ? ". " : " ") + why;
    }
    std::string text = fmt::format("# Sea Battle Arena\n\n{}\n\n{}\n", markdown_text(lead),
                                   markdown_text(overview(results)));
    for (const std::string& caveat : caveats(results.plan, results.summary)) {
        text += fmt::format("\n{}\n", markdown_text(caveat));
    }
    text += table_markdown(leaderboard_table(results));
    for (const Table& table : results.presentation->tables(results)) {
        text += table_markdown(table);
    }
    for (const Table& table : further_tables(results, most_bots_across_markdown)) {
        text += table_markdown(table);
    }
    return text + (forfeit_to_replay(results.summary) ? "\n`seabattle replay DIR ID` shows a game.\n" : "");
}

}  // namespace seabattle::report
