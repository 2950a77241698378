// The steps of a leaderboard: each bot's lead over the next, in Elo and as a score.
#pragma once

#include "arena/report/bot_tables.hpp"

namespace seabattle::report {

inline constexpr const char* too_few_matches = "too few matches";

/// Whether an interval in Elo allows both a rout and a clear loss, and so says nothing.
bool spans_everything(const stats::Interval& elo);

/// For people, and for programs.
void add_step_columns(BotTable& table);
void add_step_fields(BotTable& table);

/// For a terminal, where the leaderboard has no room for them.
Table steps_table(const Results& results);

/// The option that would narrow the intervals which span everything. Empty if none does.
std::string advice_on_few_matches(const Results& results);

}  // namespace seabattle::report
