// The data behind the report's web page, static or live. web/data.js describes it.
#pragma once

#include <string>

#include "arena/report/bot_tables.hpp"
#include "arena/report/headline.hpp"
#include "arena/report/results.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// What anybody may know: the ranking, and nothing of how a bot plays.
Json standings_data(const Results& results);

/// All of it, without replays.
Json report_data(const Results& results);

/// What it takes to draw how these bots play. They must be ranked.
Json charts_data(const Results& results, const std::vector<int>& bots);

Json headline_data(const Headline& headline);

/// Its cells, and its markup.
Json table_data(const Table& table);

/// A game as a list shows it, and with all that its replay needs.
Json game_data(const model::Plan& plan, std::int64_t id, std::int64_t match_id, std::array<int, 2> bots,
               const games::GameRecord& record);
Json replay_data(const Results& results, const model::MatchRecord& match, std::int64_t id);

}  // namespace seabattle::report
