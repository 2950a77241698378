// The rows of tournament.db that hold matches and their games.
#pragma once

#include <span>
#include <string>

#include "arena/model/match_record.hpp"

namespace SQLite {
class Database;
}

namespace seabattle::store {

void create_match_tables(SQLite::Database& connection);

/// A match that is stored already breaks the primary key, so none is ever counted twice.
void insert_matches(const SQLite::Database& connection, std::span<const model::MatchRecord> matches);

/// Visits the matches that meet an SQL `condition`, by id. Throws if their rows make no sense.
void read_matches(const SQLite::Database& connection, const std::string& condition, std::int64_t bot_count,
                  const model::MatchVisitor& visit);

}  // namespace seabattle::store
