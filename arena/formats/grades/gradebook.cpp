#include "arena/formats/grades/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "arena/formats/grades/fill.hpp"
#include "arena/formats/grades/summary.hpp"
#include "arena/report/bot_tables.hpp"
#include "arena/report/figures.hpp"
#include "arena/report/findings.hpp"
#include "arena/report/sheet.hpp"
#include "arena/support/shell.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
namespace {

/// Who a row is about, by key. It is empty unless the roster knows more of anybody than their bot's name.
using PersonFields = std::vector<std::pair<std::string, std::string (*)(const store::Person&)>>;

PersonFields person_fields(const GradesState& state) {
    const bool knows_more = std::ranges::any_of(state.students, [](const Student& student) {
        return std::ranges::any_of(student.people, [](const store::Person& person) {
            return person.is_listed || !person.ids.empty() || !person.email.empty() ||
                   !person.tickets.empty();
        });
    });
    return !knows_more ? PersonFields()
                       : PersonFields{{"full_name", roster::name_of},
                                      {"id", roster::main_id},
                                      {"student_id",
                                       [](const store::Person& one) {
                                           return one.ids.contains("student") ? one.ids.at("student") : "";
                                       }},
                                      {"login",
                                       [](const store::Person& one) {
                                           return one.ids.contains("login") ? one.ids.at("login") : "";
                                       }},
                                      {"email", roster::email_of}};
}

Json person_json(const GradeRow& row, std::string (*field)(const store::Person&)) {
    return text_or_null(roster::of_each(row.student.people, field));
}

/// A whole number has no point.
Json points_json(const GradeRow& row) {
    return row.points ? Json::parse(fmt::format("{}", *row.points)) : Json();
}

Json score_json(const LevelScore& score) {
    return {{"score", or_null(score.results.score.value())},
            {"low", score.interval.low},
            {"high", score.interval.high},
            {"games", score.results.games()}};
}

Json skill_json(const GradeRow& row) {
    const GradedSkill skill = row.skill.value_or(GradedSkill());
    const auto whole = [&](double points) { return row.skill ? Json(static_cast<int>(points)) : Json(); };
    return {{"skill", whole(skill.skill)},
            {"skill_low", whole(skill.interval.low)},
            {"skill_high", whole(skill.interval.high)}};
}

report::Table grades_sheet(const std::vector<std::string>& levels, const std::vector<GradeRow>& rows,
                           const GradesState& state) {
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
        return text_or_null(fmt::to_string(fmt::join(row.grade.undecided, " ")));
    });
    for (const auto& [key, field] : person_fields(state)) {
        add(key, Role::text, [field = field](const GradeRow& row) { return person_json(row, field); });
    }
    if (!state.points.empty()) {
        add("points", Role::number, points_json);
    }
    for (const std::string key : {"skill", "skill_low", "skill_high"}) {
        add(key, Role::number, [&](const GradeRow& row) { return skill_json(row).at(key); });
    }
    return sheet;
}

std::map<std::string, double> points_by_student(const std::vector<GradeRow>& rows) {
    std::map<std::string, double> points;
    for (const GradeRow& row : rows) {
        if (row.points && !row.student.name.empty()) {
            points[row.student.name] = *row.points;
        }
    }
    return points;
}

std::string grade_cell(const GradeRow& row) {
    if (!row.rejected) {
        return printable(row.beats().value_or("none")) + (row.is_open() && row.grade.beats ? " or more" : "");
    }
    if (!row.student.missing.empty()) {
        return row.student.gets_zero ? "no bot" : "not graded";
    }
    return row.is_withdrawn ? "withdrawn" : "rejected";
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
    const std::vector<GradeRow> rows = grade_rows(results, grades_, state_);
    const PersonFields fields = person_fields(state_);
    Json bots = Json::array();
    for (const GradeRow& row : rows) {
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
        bots.back().update(skill_json(row));
        for (const auto& [key, field] : fields) {
            bots.back()[key] = person_json(row, field);
        }
        if (!state_.points.empty()) {
            bots.back()["points"] = points_json(row);
        }
    }
    return {{"format", 1},
            {"rules", results.plan.settings.rules_name},
            {"complete", results.plan.complete && std::ranges::none_of(rows, &GradeRow::lacks_games)},
            {"seed", or_null(report::published_seed(results.plan))},
            {"games", results.summary.games},
            {"levels", level_names(results.plan)},
            {"bots", bots}};
}

report::Headline Gradebook::headline(const report::Results& results) const {
    return grades_headline(grade_rows(results, grades_, state_, false), level_names(results.plan));
}

std::string Gradebook::standing_of(const report::Results& results, int bot) const {
    const auto grade = std::ranges::find(grades_, bot, &Grade::bot);
    return grade == grades_.end() ? RatedPresentation::standing_of(results, bot) : grade_words(*grade);
}

std::vector<report::TableGroup> Gradebook::page_tables(const report::Results& results) const {
    return {{"grade", "", {table_of(results, grade_rows(results, grades_, state_))}, true},
            {"grade-counts", "", short_tables(results)}};
}

std::vector<report::Table> Gradebook::short_tables(const report::Results& results) const {
    return {grade_counts(grade_rows(results, grades_, state_, false), level_names(results.plan))};
}

// An entrant's page finds its row by the name in the plan.
report::Table Gradebook::assessment(const report::Results& results) const {
    return table_of(results, grade_rows(results, grades_, state_, false));
}

report::Table Gradebook::table_of(const report::Results& results, const std::vector<GradeRow>& rows) const {
    using report::Role;
    report::Table table{"grade", "Grades", {report::bot_column, {"beats", "Beats", Role::text}}};
    table.legend = {{"Beats",
                     "The highest level that it beats with 95% confidence: the whole interval of its score "
                     "is above 50%."}};
    const bool has_skills =
        std::ranges::any_of(rows, [](const GradeRow& row) { return row.skill.has_value(); });
    if (has_skills) {
        table.columns.push_back({"skill", "Skill", Role::text});
        table.legend.push_back(
            {"Skill", "The built-in bot skill:N, from 0 to 100, that it is a fair match for."});
    }
    for (const std::string& level : level_names(results.plan)) {
        table.columns.push_back({level + "_score", printable(level), Role::text});
    }
    table.columns.push_back({"forfeits", "Forfeits", Role::text});
    const std::size_t usual_columns = table.columns.size();
    if (!state_.points.empty()) {
        table.columns.push_back({"points", "Points", Role::number});
    }
    for (const GradeRow& row : rows) {
        std::vector<report::TableCell> cells{printable(row.name), grade_cell(row)};
        if (has_skills) {
            cells.emplace_back(row.skill ? report::Figure{fmt::format("{}", row.skill->skill),
                                                          fmt::format("({} to {})", row.skill->interval.low,
                                                                      row.skill->interval.high)}
                                         : report::Figure{row.rejected ? "" : "-"});
        }
        for (const LevelScore& score : row.grade.scores) {
            cells.emplace_back(
                score.results.games() == 0
                    ? report::Figure{"-"}
                    : report::Figure{report::percent(score.results.score.value()),
                                     fmt::format("({:.1f} to {:.1f})", 100 * score.interval.low,
                                                 100 * score.interval.high)});
        }
        cells.resize(usual_columns);
        cells.back() = row.rejected ? "" : with_commas(row.forfeits);
        if (!state_.points.empty()) {
            cells.emplace_back(row.points ? fmt::format("{}", *row.points) : "");
        }
        table.rows.push_back({row.name, std::move(cells)});
    }
    return table;
}

std::map<std::string, std::string> Gradebook::files(const report::Results& results) const {
    const std::vector<GradeRow> rows = grade_rows(results, grades_, state_);
    const report::Table sheet = grades_sheet(level_names(results.plan), rows, state_);
    std::map<std::string, std::string> files{{"grades.json", json_text(json(results), 2) + "\n"},
                                             {"grades.csv", report::sheet_csv(sheet)},
                                             {"grades.xlsx", report::sheet_workbook(sheet)}};
    if (state_.sheet) {
        files["filled.csv"] = filled_sheet(*state_.sheet, points_by_student(rows));
    }
    return files;
}

std::string Gradebook::text(const report::Results& results, const fs::path& folder, Style style) const {
    const std::vector<GradeRow> rows = grade_rows(results, grades_, state_);
    const report::Table grades = table_of(results, rows);
    std::string legend;
    for (const report::Legend& entry : grades.legend) {
        legend += entry.line() + "\n";
    }
    return report::overview(results) + "\n" +
           report::tables_text(
               {report::excluded_table(results.plan), report::forfeits_table(results), grades}, style) +
           legend + open_grades_text(results.plan, rows, folder);
}

report::Ending Gradebook::ending(const report::Results& results, const fs::path& folder,
                                 bool /*was_interrupted*/) const {
    report::Ending ending{true, {"grades.csv and grades.xlsx are in " + printable(folder.string())}};
    if (!state_.sheet) {
        return ending;
    }
    const std::vector<GradeRow> rows = grade_rows(results, grades_, state_);
    const std::map<std::string, double> points = points_by_student(rows);
    const std::vector<SheetSlot>& slots = state_.sheet->slots;
    for (const GradeRow& row : rows) {
        if (!row.points && std::ranges::count(slots, row.student.name, &SheetSlot::student) > 0) {
            ending.notes.push_back(
                printable(fmt::format("warning: the cell of {} is left as it was: {}", row.name,
                                      row.rejected.value_or("its grade is undecided"))));
        }
    }
    std::vector<std::string> marks;
    for (const SheetSlot& slot : slots) {
        if (points.contains(slot.student) && !slot.old.empty() &&
            !is_same_mark(slot.old, points.at(slot.student))) {
            marks.push_back(fmt::format("{} had {}", slot.student, slot.old));
        }
    }
    if (!marks.empty()) {
        ending.notes.push_back(printable(
            fmt::format("warning: the sheet's earlier marks are replaced: {}", fmt::join(marks, ", ")),
            2'000));
    }
    ending.notes.push_back(fmt::format(
        "{} has points for {} of {} in \"{}\"", printable((folder / "filled.csv").string()),
        std::ranges::count_if(slots, [&](const SheetSlot& slot) { return points.contains(slot.student); }),
        counted(std::ssize(slots), "row"), printable(state_.sheet->column)));
    return ending;
}

}  // namespace seabattle::formats
