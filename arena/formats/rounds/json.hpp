// The pairings and the rounds of leaderboard.json.
#pragma once

#include "arena/report/results.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::formats {

Json pairings_json(const report::Results& results);

/// A system without rounds of its own has one, with all the pairings.
Json rounds_json(const report::Results& results);

/// Adds a bot's line in the Swiss table or in its group's, if it has one.
void add_points(Json& entry, const Contest& contest, int bot);

}  // namespace seabattle::formats
