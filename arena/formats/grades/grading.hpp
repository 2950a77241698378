// Grades: each bot plays each level until it is clear which is the stronger. docs/statistics.md has the
// method.
#pragma once

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// Short enough that so many games can show a grade.
int grading_match_length(std::int64_t games, int usual);

/// Empty once every answer is clear, or has had its games.
model::Round next_grading_round(const model::Plan& plan, const Scoreboard& board);

std::vector<Grade> grades_of(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::formats
