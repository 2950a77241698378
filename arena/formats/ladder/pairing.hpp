// The ladder: bots whose intervals are too wide play where a game tells most. docs/internals/statistics.md
// has the method.
#pragma once

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// In a brief round each bot asks for one pairing at most.
enum class RoundLength { full, brief };

/// Has at most the ladder's allowance of games. Empty if no bot asks for any.
model::Round next_ladder_round(const model::Plan& plan, const Scoreboard& board, RoundLength length);

}  // namespace seabattle::formats
