#include "arena/store/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cstring>

#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

std::string uri_of(const fs::path& file, Connection::Mode mode) {
    std::string uri = "file://";
    for (const char c : fs::absolute(file).string()) {
        uri += c == '%' || c == '?' || c == '#' ? fmt::format("%{:02X}", static_cast<int>(c))
                                                : std::string(1, c);
    }
    return uri + (mode == Connection::Mode::read_unchanging ? "?immutable=1" : "");
}

}  // namespace

Connection::Connection(const fs::path& file, Mode mode) : file_(file), handle_(nullptr, sqlite3_close_v2) {
    // A reader opens for writing where it may, so that the last one out folds the write-ahead log back in.
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE |
                      (mode == Mode::write ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(uri_of(file, mode).c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) {
        fail();
    }
    sqlite3_busy_timeout(opened, 30'000);
}

void Connection::execute(const std::string& sql) const {
    if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail();
    }
}

std::int64_t Connection::query_number(const std::string& sql) const {
    Statement query(*this, sql);
    return query.step() ? query.number(0) : 0;
}

void Connection::fail() const {
    const int code = sqlite3_errcode(handle());
    std::string message =
        fmt::format("{}: {}", printable(file_.string()), printable(sqlite3_errmsg(handle())));
    if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT) {
        throw InputError(message);
    }
    if (const int cause = sqlite3_system_errno(handle());
        cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
        message += fmt::format(" ({})", std::strerror(cause));
    }
    throw std::runtime_error(message);
}

Statement::Statement(const Connection& connection, const std::string& sql)
    : connection_(connection), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(connection.handle(), sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) {
        connection.fail();
    }
    handle_.reset(prepared);
}

bool Statement::step() {
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        connection_.fail();
    }
    return status == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::optional<std::int64_t> Statement::optional_number(int column) const {
    return sqlite3_column_type(handle_.get(), column) == SQLITE_NULL ? std::nullopt
                                                                     : std::optional(number(column));
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {bytes == nullptr ? "" : bytes,
            static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::reset() {
    sqlite3_reset(handle_.get());
}

void Statement::bind(int position, std::optional<std::int64_t> number) {
    if (number) {
        sqlite3_bind_int64(handle_.get(), position, *number);
    } else {
        sqlite3_bind_null(handle_.get(), position);
    }
}

void Statement::bind(int position, std::string_view text) {
    sqlite3_bind_text64(handle_.get(), position, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8);
}

void Statement::bind(int position, Blob blob) {
    sqlite3_bind_blob64(handle_.get(), position, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC);
}

Transaction::Transaction(const Connection& connection) : connection_(connection) {
    connection.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(connection_.handle()) == 0) {
        sqlite3_exec(connection_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

}  // namespace seabattle::store
