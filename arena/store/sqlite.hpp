// The little of SQLite's C interface that the store needs, with ownership and exceptions.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "arena/support/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace seabattle::store {

class Connection {
public:
    enum class Mode { read, read_unchanging, write };

    Connection(const fs::path& file, Mode mode);

    void execute(const std::string& sql) const;
    std::int64_t query_number(const std::string& sql) const;

    /// Throws InputError if the file is no database or a damaged one, and otherwise a runtime_error.
    [[noreturn]] void fail() const;

    sqlite3* handle() const { return handle_.get(); }

private:
    fs::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    Statement(const Connection& connection, const std::string& sql);

    /// Starts the statement afresh. Text must stay alive while it is stepped.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        int position = 0;
        (bind(++position, values), ...);
        return *this;
    }

    /// True if there is a row to read.
    bool step();

    std::int64_t number(int column) const;
    std::optional<std::int64_t> optional_number(int column) const;
    std::string_view text(int column) const;

private:
    void reset();
    void bind(int position, std::optional<std::int64_t> number);
    void bind(int position, std::string_view text);
    void bind(int position, Blob blob);

    const Connection& connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(const Connection& connection);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() const { connection_.execute("COMMIT"); }

private:
    const Connection& connection_;
};

}  // namespace seabattle::store
