// The gradebook's rows: one for each bot that was graded or rejected, and for everybody else in the class.
#pragma once

#include "arena/formats/grades/grading.hpp"
#include "arena/formats/grades/skill.hpp"
#include "arena/formats/grades/state.hpp"
#include "arena/report/results.hpp"

namespace seabattle::formats {

struct GradeRow {
    std::string name;
    std::optional<int> version;
    Grade grade;  ///< Without scores if it was rejected.
    std::int64_t forfeits = 0;
    std::optional<std::string> rejected;
    Student student;
    std::optional<double> points;
    std::optional<GradedSkill> skill;
    bool is_withdrawn = false;

    bool lacks_games() const { return is_open() && (grade.lacks_games || grade.scores.empty()); }
    bool is_open() const { return !rejected && !grade.is_final(); }
    /// Nothing stands for "none", which must never be said of a bot that has not been measured.
    std::optional<std::string> beats() const { return grade.beats || !is_open() ? grade.beats : "undecided"; }
};

/// By name. Without `names_students` they are only the plan's bots, under the plan's names.
std::vector<GradeRow> grade_rows(const report::Results& results, const std::vector<Grade>& grades,
                                 const GradesState& state, bool names_students = true);

}  // namespace seabattle::formats
