// Opening a database file with SQLiteCpp, and putting its failures into words.
#pragma once

#include <memory>

#include "arena/support/files.hpp"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace seabattle::store {

enum class Access { read, read_unchanging, write };

std::unique_ptr<SQLite::Database> connect(const fs::path& file, Access access);

/// Throws InputError if the file is no database or a damaged one, and otherwise a runtime_error. Both name
/// it.
[[noreturn]] void explain_failure(const fs::path& file, const SQLite::Exception& error);

}  // namespace seabattle::store
