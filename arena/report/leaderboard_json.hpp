// The parts of leaderboard.json that the CSV file, the site and the formats use too.
#pragma once

#include "arena/report/bot_tables.hpp"

namespace seabattle::report {

/// A row for each ranked bot: its results, rating, times and version, and each metric that is one number.
Table bot_fields(const Results& results);

/// The fields of leaderboard.json that say how the bots stand, and no more.
Json public_leaderboard_json(const Results& results);

Json head_to_head_json(const model::Plan& plan, const stats::HeadToHead& pairing);
Json pairings_json(const Results& results);
Json empty_round_json(std::size_t number, const std::string& title);

}  // namespace seabattle::report
