// Tells whether shards belong together, and copies their matches into the whole.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/store/database.hpp"

namespace seabattle::formats {

/// How two folders differ, if they are not parts of one tournament between the same bots.
std::optional<std::string> shard_difference(const store::Database& one, const store::Database& other);

/// Copies the matches that `whole` lacks, and the logs. Gives how many matches.
std::int64_t merge_into(store::Database& whole, const store::Database& part);

/// The shards, out of `count`, that still have a match missing from `whole`.
std::vector<int> missing_shards(const store::Database& whole, int count);

}  // namespace seabattle::formats
