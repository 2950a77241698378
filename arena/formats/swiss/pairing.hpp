// The Swiss system: each round pairs bots with about the same points that have not met yet.
#pragma once

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// Empty once the rounds are played, or fewer than two bots are left.
model::Round next_swiss_round(const model::Plan& plan, const Scoreboard& board);

Contest swiss_contest(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::formats
