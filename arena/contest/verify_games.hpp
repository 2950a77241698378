// Holds stored games against the rules, the schedule and the seed.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "arena/store/database.hpp"

namespace seabattle::contest {

/// Referees every stored game again, and holds each match against the schedule. Calls `disagree` for each
/// game that is not as stored, and gives the number of games.
std::int64_t verify_games(const store::Database& database,
                          const std::function<void(std::int64_t id, const std::string& why)>& disagree);

/// How many of the matches that a complete folder should hold are not there.
std::int64_t count_lost_matches(const store::Database& database);

/// Throws if a stored match has an id that the schedule does not.
void require_on_schedule(const store::Database& database);

}  // namespace seabattle::contest
