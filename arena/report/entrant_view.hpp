// What those who are not the organiser see of a private tournament: the standings, and an entrant what is
// their own. Each view is built up from what may be shown, so that a new field stays private until it is
// added here.
#pragma once

#include <string>
#include <vector>

#include "arena/report/results.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// The fields of leaderboard.json that say how the bots stand, and no more.
Json public_leaderboard_json(const Results& results);

/// The bots that were submitted under this name, the latest first.
std::vector<int> versions_of(const model::Plan& plan, const std::string& name);

/// An entrant's versions, and the figures and charts of the one that is ranked. web/live/api.js describes it.
Json entrant_data(const Results& results, const std::string& name);

/// Without what the other bot wrote, or what is said of its fault.
games::GameRecord seen_from(int seat, games::GameRecord record);

}  // namespace seabattle::report
