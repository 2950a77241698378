// What every way of playing a stored tournament does before and after a match.
#pragma once

#include <span>

#include "arena/intake/context.hpp"
#include "arena/matches/prepared_match.hpp"
#include "arena/store/database.hpp"

namespace seabattle::contest {

/// It points into `plan` and `game`.
matches::PreparedMatch prepare_match(const model::Plan& plan, const games::Game& game,
                                     const matches::ScheduledMatch& match);

/// Commits them together.
void store_matches(intake::Listener& listener, store::Database& database,
                   std::span<const model::MatchRecord> matches);

/// Stops watching the data that bots have written themselves, as far as can be told. A match that was cut
/// short, the start-up check, or a bot as it exits may have written too.
void unwatch_all_written(intake::Listener& listener, store::Database& database);

}  // namespace seabattle::contest
