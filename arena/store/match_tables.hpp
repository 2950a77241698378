#pragma once

#include <functional>
#include <span>

#include "arena/store/records.hpp"
#include "arena/store/sqlite.hpp"

namespace seabattle::store {

void create_match_tables(const Connection& connection);

/// A match that is stored already breaks the primary key, so none is ever counted twice.
void insert_matches(const Connection& connection, std::span<const MatchRecord> matches);

/// Visits the matches that meet an SQL `condition`, by id. Throws if their rows make no sense.
void read_matches(const Connection& connection, const std::string& condition, std::int64_t bot_count,
                  const std::function<void(const MatchRecord&)>& visit);

}  // namespace seabattle::store
