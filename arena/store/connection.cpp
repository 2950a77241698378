#include "arena/store/connection.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <cstring>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int reader_patience_ms = 60'000;
constexpr int writer_patience_ms = 600'000;

std::string uri_of(const fs::path& file) {
    std::string uri = "file://";
    for (const char c : fs::absolute(file).string()) {
        uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02X}", static_cast<int>(c))
                                                : std::string(1, c);
    }
    return uri;
}

std::unique_ptr<SQLite::Database> connect(const std::string& uri, int flags, int patience_ms) {
    return std::make_unique<SQLite::Database>(uri, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                                              patience_ms);
}

}  // namespace

std::unique_ptr<SQLite::Database> connect_to_write(const fs::path& file) {
    return connect(uri_of(file), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, writer_patience_ms);
}

std::unique_ptr<SQLite::Database> connect_to_read(const fs::path& file) {
    // Any other way of opening such a file would make a log and an index beside it.
    if (lacks_its_log(file)) {
        return connect(uri_of(file) + "?immutable=1", SQLITE_OPEN_READONLY, 0);
    }
    // Where it may write, SQLite rolls back a commit that was cut short.
    return connect(uri_of(file), SQLITE_OPEN_READWRITE, reader_patience_ms);
}

bool lacks_its_log(const fs::path& file) {
    constexpr int mode_offset = 18;
    constexpr char write_ahead = 2;
    // Read through SQLite, as closing a descriptor of our own would drop every lock that this process has on
    // it.
    const std::unique_ptr<SQLite::Database> connection = connect(uri_of(file), SQLITE_OPEN_READONLY, 0);
    sqlite3_file* handle = nullptr;
    char mode = 0;
    sqlite3_file_control(connection->getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                         static_cast<void*>(&handle));
    return handle->pMethods->xRead(handle, &mode, 1, mode_offset) == SQLITE_OK && mode == write_ahead &&
           !file_stamp(file.string() + "-wal");
}

void explain_failure(const fs::path& file, const SQLite::Exception& error,
                     const SQLite::Database* connection) {
    const int cause = connection != nullptr ? sqlite3_system_errno(connection->getHandle()) : errno;
    const int code = error.getErrorCode() & 0xff;
    std::string message = fmt::format("{}: {}", printable(file.string()), printable(error.what()));
    if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT) {
        throw InputError(message);
    }
    if (code == SQLITE_BUSY) {
        message += "; another program keeps a transaction open on it";
    } else if (error.getExtendedErrorCode() == SQLITE_READONLY_ROLLBACK) {
        message +=
            "; its run was killed in a commit, so copy the folder to where you can write, or have its owner "
            "open it once";
    } else if (cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        message += fmt::format(" ({})", std::strerror(cause));
    }
    throw std::runtime_error(message);
}

}  // namespace seabattle::store
