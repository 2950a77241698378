// The pairings and the rounds of leaderboard.json.
#pragma once

#include "arena/report/results.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

Json pairings_json(const Results& results);

/// A system without rounds of its own has one, with all the pairings.
Json rounds_json(const Results& results);

/// Adds a bot's line in the Swiss table or in its group's, if it has one.
void add_points(Json& entry, const stats::Contest& contest, int bot);

}  // namespace seabattle::report
