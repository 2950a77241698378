// Grades: each bot plays each level until it is clear which is the stronger. docs/statistics.md has the
// method.
#pragma once

#include "arena/pairing/scoreboard.hpp"

namespace seabattle::pairing {

/// Empty once every answer is clear, or has had its games.
model::Round next_grading_round(const model::Plan& plan, const Scoreboard& board);

std::vector<stats::Grade> grades_of(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::pairing
