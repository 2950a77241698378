#include "arena/formats/grades/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/leaderboard_json.hpp"
#include "arena/report/sheet.hpp"
#include "arena/support/shell.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

struct GradeRow {
    std::string name;
    std::optional<int> version;
    Grade grade;  ///< Without scores if it was rejected.
    std::int64_t forfeits = 0;
    std::optional<std::string> rejected;

    bool lacks_games() const { return is_open() && (grade.lacks_games || grade.scores.empty()); }
    bool is_open() const { return !rejected && !grade.is_final(); }
    /// Nothing stands for "none", which must never be said of a bot that has not been measured.
    std::optional<std::string> beats() const { return grade.beats || !is_open() ? grade.beats : "undecided"; }
};

std::vector<std::string> level_names(const model::Plan& plan) {
    std::vector<std::string> names;
    for (const model::Entrant& level : std::span(plan.bots).last(*plan.settings.levels)) {
        if (!level.voided) {
            names.push_back(level.launch.command.back());
        }
    }
    return names;
}

std::vector<GradeRow> grade_rows(const report::Results& results) {
    std::vector<GradeRow> rows;
    for (const Grade& grade : results.summary.contest.grades) {
        const model::Entrant& bot = results.plan.bots[grade.bot];
        rows.push_back({bot.name, bot.version, grade, results.summary.bots[grade.bot].forfeit_count(),
                        bot.withdrawn ? std::optional<std::string>("it was withdrawn") : std::nullopt});
    }
    for (const model::ExcludedBot& bot : results.plan.excluded) {
        rows.push_back({.name = bot.name, .rejected = bot.cause});
    }
    std::ranges::stable_sort(rows, {}, [](const GradeRow& row) { return case_folded(row.name); });
    return rows;
}

Json score_json(const LevelScore& score) {
    return {{"score", or_null(score.results.score.value())},
            {"low", score.interval.low},
            {"high", score.interval.high},
            {"games", score.results.games()}};
}

Json grades_sheet(const report::Results& results) {
    const std::vector<std::string> levels = level_names(results.plan);
    Json sheet = Json::array();
    for (const GradeRow& row : grade_rows(results)) {
        Json& line = sheet.emplace_back(
            Json{{"name", row.name}, {"version", or_null(row.version)}, {"beats", or_null(row.beats())}});
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const Json score = score_json(row.rejected ? LevelScore() : row.grade.scores[level]);
            for (const auto& field : score.items()) {
                line[levels[level] + "_" + field.key()] = row.rejected ? Json() : field.value();
            }
        }
        line["forfeits"] = row.rejected ? Json() : Json(row.forfeits);
        line["rejected"] = or_null(row.rejected);
        line["undecided"] =
            row.grade.undecided.empty() ? Json() : Json(fmt::to_string(fmt::join(row.grade.undecided, " ")));
    }
    return sheet;
}

}  // namespace

Json grades_json(const report::Results& results) {
    Json bots = Json::array();
    for (const GradeRow& row : grade_rows(results)) {
        Json scores = Json::object();
        for (const LevelScore& score : row.grade.scores) {
            scores[score.level] = score_json(score);
        }
        bots.push_back({{"name", row.name},
                        {"version", or_null(row.version)},
                        {"scores", scores},
                        {"beats", or_null(row.beats())},
                        {"undecided", row.grade.undecided},
                        {"forfeits", row.forfeits},
                        {"rejected", or_null(row.rejected)}});
    }
    return {{"format", 1},
            {"rules", results.plan.settings.rules_name},
            {"complete",
             results.plan.complete && std::ranges::none_of(grade_rows(results), &GradeRow::lacks_games)},
            {"seed", or_null(report::published_seed(results.plan))},
            {"games", results.summary.games},
            {"levels", level_names(results.plan)},
            {"bots", bots}};
}

report::Table grades_table(const report::Results& results) {
    report::Table table{"Grades",
                "l",
                {{"Bot", "Beats"}},
                {"Beats: The highest level that it beats with 95% confidence: the whole interval of its "
                 "score is above 50%."}};
    std::ranges::copy(level_names(results.plan), std::back_inserter(table.rows[0]));
    table.rows[0].emplace_back("Forfeits");
    for (const GradeRow& row : grade_rows(results)) {
        std::vector<std::string>& cells = table.rows.emplace_back();
        cells = {printable(row.name), row.rejected
                                          ? "rejected"
                                          : printable(row.beats().value_or("none")) +
                                                (row.is_open() && row.grade.beats ? " or more" : "")};
        for (const LevelScore& score : row.grade.scores) {
            cells.push_back(score.results.games() == 0
                                ? "-"
                                : fmt::format("{} ({:.1f} to {:.1f})", report::percent(score.results.score.value()),
                                              100 * score.interval.low, 100 * score.interval.high));
        }
        cells.resize(table.rows[0].size());
        cells.back() = row.rejected ? "" : with_commas(row.forfeits);
    }
    return table;
}

std::string open_grades_text(const report::Results& results, const fs::path& folder) {
    const std::vector<GradeRow> rows = grade_rows(results);
    const std::int64_t open = std::ranges::count_if(rows, &GradeRow::is_open);
    if (open == 0) {
        return "";
    }
    const model::Plan& plan = results.plan;
    const std::string quoted = printable(shell_quoted(folder));
    const std::string more_games =
        std::to_string(std::max<std::int64_t>(4 * plan.settings.games, 24LL * plan.settings.match_length));
    const bool level_is_out = std::ranges::any_of(
        std::span(plan.bots).last(*plan.settings.levels), [&](const model::Entrant& level) {
            return level.withdrawn && (!level.voided || level_names(plan).empty());
        });
    return fmt::format(
        "{} undecided, for want of games. {}\n", counted(open, "grade") + (open == 1 ? " is" : " are"),
        !plan.complete ? "Go on with: seabattle resume " + quoted
        : level_is_out ? "Put the withdrawn level back with `seabattle withdraw --undo`, and resume."
        : std::ranges::any_of(plan.bots, &model::Entrant::absent)
            ? "Submit again the bots whose files are gone, and resume."
            : "Play more with: seabattle resume " + quoted + " --games " + more_games);
}

std::string grades_csv(const report::Results& results) {
    return report::sheet_csv(grades_sheet(results));
}

std::string grades_workbook(const report::Results& results) {
    return report::sheet_workbook(grades_sheet(results), "Grades");
}

}  // namespace seabattle::formats
