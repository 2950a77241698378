#include "arena/formats/grades/rows.hpp"

#include <algorithm>

#include "arena/formats/grades/levels.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/support/unicode.hpp"

namespace seabattle::formats {
namespace {

std::optional<double> points_of(const GradeRow& row, const Points& points,
                                std::span<const std::string> levels) {
    const bool is_unknown = row.rejected ? !row.student.missing.empty() && !row.student.gets_zero
                                         : row.lacks_games() || (row.is_open() && !row.grade.beats);
    return points.empty() || is_unknown
               ? std::nullopt
               : std::optional(points_for(points, levels, row.grade.beats.value_or("")));
}

}  // namespace

std::vector<GradeRow> grade_rows(const report::Results& results, const std::vector<Grade>& grades,
                                 const GradesState& state, bool names_students) {
    const auto student_with = [&](auto field, const auto& value) {
        const auto found = std::ranges::find(state.students, value, field);
        return found == state.students.end() ? Student() : *found;
    };
    std::vector<GradeRow> rows;
    for (const Grade& grade : grades) {
        const model::Entrant& bot = results.plan.bots[grade.bot];
        rows.push_back({bot.name, bot.version, grade, results.summary.bots[grade.bot].forfeit_count(),
                        bot.withdrawn ? std::optional<std::string>("it was withdrawn") : std::nullopt,
                        student_with(&Student::bot, std::optional(grade.bot))});
        rows.back().is_withdrawn = bot.withdrawn;
    }
    for (const model::ExcludedBot& bot : results.plan.excluded) {
        rows.push_back(
            {.name = bot.name, .rejected = bot.cause, .student = student_with(&Student::excluded, bot.name)});
    }
    for (const Student& student : state.students) {
        if (!student.missing.empty() && names_students) {
            rows.push_back({.name = student.name, .rejected = student.missing, .student = student});
        }
    }
    std::vector<std::string> levels;
    std::ranges::transform(levels_of(results.plan), std::back_inserter(levels), level_name);
    const SkillGauge gauge(results);
    for (GradeRow& row : rows) {
        row.skill = row.rejected ? std::nullopt : gauge.skill_of(row.grade.bot);
        const bool has_moved =
            !row.student.name.empty() && intake::split_version(row.name).first != row.student.name;
        row.name = has_moved && names_students ? row.student.name : row.name;
        row.points = points_of(row, state.points, levels);
    }
    std::ranges::stable_sort(rows, {}, [](const GradeRow& row) { return case_folded(row.name); });
    return rows;
}

}  // namespace seabattle::formats
