// The parts of leaderboard.json that the CSV file and the web page use too.
#pragma once

#include <vector>

#include "arena/report/results.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

inline constexpr int leaderboard_format = 1;

/// The bot's rank, results, rating, times and version, and each metric that is one number.
Json bot_entry(const Results& results, const stats::Rating& rating);

/// To four decimals, which is all that a curve or a map is good for.
double rounded(double value);

/// The share of games in which each cell of a map was marked, row after row. Empty with no games.
std::vector<double> map_shares(const stats::Measure& measure);

}  // namespace seabattle::report
