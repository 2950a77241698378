// The Swiss system: each round pairs bots with about the same points that have not met yet.
#pragma once

#include "arena/pairing/scoreboard.hpp"

namespace seabattle::pairing {

/// Empty once the rounds are played, or fewer than two bots are left.
model::Round next_swiss_round(const model::Plan& plan, const Scoreboard& board);

stats::Contest swiss_contest(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::pairing
