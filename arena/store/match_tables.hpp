// The rows of tournament.db that hold matches and their games.
#pragma once

#include <span>
#include <vector>

#include "arena/model/match_record.hpp"

namespace SQLite {
class Database;
}

namespace seabattle::store {

/// As format 1 had them.
void create_match_tables(SQLite::Database& connection);
void add_columns_of_format_4(SQLite::Database& connection);

/// A match that is stored already breaks the primary key, so none is ever counted twice.
void insert_matches(const SQLite::Database& connection, std::span<const model::MatchRecord> matches);

/// The first matches with ids from `from` to `to`: as many as are quick to read and small to hold. Throws
/// DamagedRecord if their rows make no sense.
std::vector<model::MatchRecord> read_matches(const SQLite::Database& connection, std::int64_t from,
                                             std::int64_t to, std::int64_t bot_count);

}  // namespace seabattle::store
