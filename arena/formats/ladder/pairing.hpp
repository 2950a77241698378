// The ladder: bots whose intervals are too wide play where a game tells most. docs/internals/statistics.md
// has the method.
#pragma once

#include "arena/contest/director.hpp"
#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// Has at most the ladder's allowance of games. Empty if no bot asks for any.
model::Round next_ladder_round(const model::Plan& plan, const Scoreboard& board);

/// What the free bots ask for, as Director::pairings_for. Each avoids opponents that would make it wait.
model::Round ladder_pairings_for(const model::Plan& plan, const Scoreboard& board,
                                 std::span<const contest::BotLoad> loads);

/// The games after which a rating is good enough to count in the average: about twice the precision.
std::int64_t games_to_count(const model::Settings& settings);

}  // namespace seabattle::formats
