// Opening a database file with SQLiteCpp, and putting its failures into words.
//
// The file has a rollback journal, which exists only during a commit. So it is whole by itself at any other
// time, reading it leaves nothing behind, and it works on a network file system. Format 1 had a write-ahead
// log, for which none of that holds.
#pragma once

#include <memory>

#include "arena/support/files.hpp"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace seabattle::store {

/// Makes the file if need be. A commit waits for readers, who each hold it for one short batch.
std::unique_ptr<SQLite::Database> connect_to_write(const fs::path& file);

/// Needs no right to write, and makes no file, unless a killed writer has left work to be undone.
std::unique_ptr<SQLite::Database> connect_to_read(const fs::path& file);

/// Whether the file is in write-ahead mode and has no log beside it.
bool lacks_its_log(const fs::path& file);

/// Throws InputError if the file is no database or a damaged one, and otherwise a runtime_error. Both name
/// it. `connection` is null if it is gone.
[[noreturn]] void explain_failure(const fs::path& file, const SQLite::Exception& error,
                                  const SQLite::Database* connection);

}  // namespace seabattle::store
