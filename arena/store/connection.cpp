#include "arena/store/connection.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <cstring>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

std::string uri_of(const fs::path& file) {
    std::string uri = "file://";
    for (const char c : fs::absolute(file).string()) {
        uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02X}", static_cast<int>(c))
                                                : std::string(1, c);
    }
    return uri;
}

}  // namespace

std::unique_ptr<SQLite::Database> connect(const fs::path& file, Access access) {
    // A reader opens for writing where it may, so that the last one out folds the write-ahead log back in.
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE |
                      (access == Access::write ? SQLITE_OPEN_CREATE : 0);
    return std::make_unique<SQLite::Database>(
        uri_of(file) + (access == Access::read_unchanging ? "?immutable=1" : ""), flags, 30'000);
}

void explain_failure(const fs::path& file, const SQLite::Exception& error) {
    const int cause = errno;
    const int code = error.getErrorCode() & 0xff;
    std::string message = fmt::format("{}: {}", printable(file.string()), printable(error.what()));
    if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT) {
        throw InputError(message);
    }
    if (cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        message += fmt::format(" ({})", std::strerror(cause));
    }
    throw std::runtime_error(message);
}

}  // namespace seabattle::store
