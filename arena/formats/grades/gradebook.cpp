#include "arena/formats/grades/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "arena/report/bot_tables.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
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
    for (const model::Entrant& level : levels_of(plan)) {
        if (!level.voided) {
            names.push_back(level.launch.command.back());
        }
    }
    return names;
}

std::vector<GradeRow> grade_rows(const report::Results& results, const std::vector<Grade>& grades) {
    std::vector<GradeRow> rows;
    for (const Grade& grade : grades) {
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

report::Table grades_sheet(const std::vector<std::string>& levels, const std::vector<GradeRow>& rows) {
    using report::Role;
    report::Table sheet{"grades", "Grades"};
    sheet.rows.resize(rows.size());
    const auto add = [&](const std::string& key, Role role,
                         const std::function<Json(const GradeRow&)>& value_of) {
        sheet.columns.push_back({key, key, role});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            sheet.rows[row].cells.push_back(report::TableCell::of(value_of(rows[row])));
        }
    };
    add("name", Role::bot, [](const GradeRow& row) { return row.name; });
    add("version", Role::number, [](const GradeRow& row) { return or_null(row.version); });
    add("beats", Role::text, [](const GradeRow& row) { return or_null(row.beats()); });
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const std::string key : {"score", "low", "high", "games"}) {
            add(levels[level] + "_" + key, key == "games" ? Role::number : Role::share,
                [&](const GradeRow& row) {
                    return row.rejected ? Json() : score_json(row.grade.scores[level]).at(key);
                });
        }
    }
    add("forfeits", Role::number,
        [](const GradeRow& row) { return row.rejected ? Json() : Json(row.forfeits); });
    add("rejected", Role::text, [](const GradeRow& row) { return or_null(row.rejected); });
    add("undecided", Role::text, [](const GradeRow& row) {
        return row.grade.undecided.empty() ? Json()
                                           : Json(fmt::to_string(fmt::join(row.grade.undecided, " ")));
    });
    return sheet;
}

/// A line on how many grades are undecided and what helps; nothing if none is.
std::string open_grades_text(const model::Plan& plan, const std::vector<GradeRow>& rows,
                             const fs::path& folder) {
    const std::int64_t open = std::ranges::count_if(rows, &GradeRow::is_open);
    if (open == 0) {
        return "";
    }
    const std::string quoted = printable(shell_quoted(folder));
    const std::string more_games =
        std::to_string(std::max<std::int64_t>(4 * plan.settings.games, 24LL * plan.settings.match_length));
    const bool level_is_out = std::ranges::any_of(levels_of(plan), [&](const model::Entrant& level) {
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

}  // namespace

Json Gradebook::json(const report::Results& results) const {
    Json bots = Json::array();
    for (const GradeRow& row : grade_rows(results, grades_)) {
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
            {"complete", results.plan.complete &&
                             std::ranges::none_of(grade_rows(results, grades_), &GradeRow::lacks_games)},
            {"seed", or_null(report::published_seed(results.plan))},
            {"games", results.summary.games},
            {"levels", level_names(results.plan)},
            {"bots", bots}};
}

report::Table Gradebook::assessment(const report::Results& results) const {
    using report::Role;
    report::Table table{"grade", "Grades", {report::bot_column, {"beats", "Beats", Role::text}}};
    table.legend = {{"Beats",
                     "The highest level that it beats with 95% confidence: the whole interval of its score "
                     "is above 50%."}};
    for (const std::string& level : level_names(results.plan)) {
        table.columns.push_back({level + "_score", level, Role::text});
    }
    table.columns.push_back({"forfeits", "Forfeits", Role::text});
    for (const GradeRow& row : grade_rows(results, grades_)) {
        std::vector<report::TableCell> cells{
            printable(row.name), row.rejected ? "rejected"
                                              : printable(row.beats().value_or("none")) +
                                                    (row.is_open() && row.grade.beats ? " or more" : "")};
        for (const LevelScore& score : row.grade.scores) {
            cells.emplace_back(
                score.results.games() == 0
                    ? report::Figure{"-"}
                    : report::Figure{report::percent(score.results.score.value()),
                                     fmt::format("({:.1f} to {:.1f})", 100 * score.interval.low,
                                                 100 * score.interval.high)});
        }
        cells.resize(table.columns.size());
        cells.back() = row.rejected ? "" : with_commas(row.forfeits);
        table.rows.push_back({row.name, std::move(cells)});
    }
    return table;
}

std::map<std::string, std::string> Gradebook::files(const report::Results& results) const {
    const report::Table sheet = grades_sheet(level_names(results.plan), grade_rows(results, grades_));
    return {{"grades.json", json_text(json(results), 2) + "\n"},
            {"grades.csv", report::sheet_csv(sheet)},
            {"grades.xlsx", report::sheet_workbook(sheet)}};
}

std::string Gradebook::text(const report::Results& results, const fs::path& folder, Style style) const {
    const report::Table grades = assessment(results);
    return report::overview(results) + "\n" +
           report::tables_text(
               {report::excluded_table(results.plan), report::forfeits_table(results), grades}, style) +
           grades.legend.front().line() + "\n" +
           open_grades_text(results.plan, grade_rows(results, grades_), folder);
}

report::Ending Gradebook::ending(const report::Results& /*results*/, const fs::path& folder,
                                 bool /*was_interrupted*/) const {
    return {true, {"grades.csv and grades.xlsx are in " + printable(folder.string())}};
}

}  // namespace seabattle::formats
