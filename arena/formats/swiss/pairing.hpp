// The Swiss system: each round pairs bots with about the same points that have not met yet.
#pragma once

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// Empty once fewer than two bots are left.
model::Round next_swiss_round(const model::Plan& plan, const Scoreboard& board);

RoundsOutcome swiss_outcome(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::formats
