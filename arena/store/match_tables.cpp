#include "arena/store/match_tables.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include "arena/model/plan.hpp"
#include "arena/support/bytes.hpp"

namespace seabattle::store {
namespace {

[[noreturn]] void refuse_rows(std::string_view what, std::int64_t id) {
    throw DamagedRecord(fmt::format("{} {} is missing or cannot be read", what, id));
}

void bind_blob(SQLite::Statement& statement, int position, const std::string& bytes) {
    statement.bind(position, bytes.data(), static_cast<int>(bytes.size()));
}

/// With room for its games.
model::MatchRecord read_match(const SQLite::Statement& row, std::int64_t bot_count) {
    const auto number_below = [&](int column, std::int64_t bound) {
        const std::int64_t number = row.getColumn(column).getInt64();
        if (number < 0 || number >= bound) {
            refuse_rows("match", row.getColumn(0).getInt64());
        }
        return number;
    };
    constexpr std::int64_t id_bound = 1LL << 62;
    model::MatchRecord match{.id = number_below(0, id_bound), .first_game = number_below(3, id_bound)};
    match.games.resize(number_below(4, model::max_match_length + 1));
    for (const int seat : {0, 1}) {
        match.bots[seat] = static_cast<int>(number_below(1 + seat, bot_count));
        match.usage[seat] = model::Usage::unpack(row.getColumn(5 + seat).getString());
        match.request_state[seat] = row.getColumn(7 + seat).getString();
    }
    if (match.games.empty() || match.bots[0] == match.bots[1]) {
        refuse_rows("match", match.id);
    }
    return match;
}

void read_game(const SQLite::Statement& row, games::GameRecord& game) {
    const auto is_seat = [](std::int64_t seat) { return seat == 0 || seat == 1; };
    const std::int64_t first = row.getColumn(1).getInt64();
    const std::optional<std::int64_t> winner =
        row.isColumnNull(2) ? std::nullopt : std::optional(row.getColumn(2).getInt64());
    const std::optional<Reason> reason = parse_reason(row.getColumn(3).getText());
    if (!reason || !is_seat(first) || !is_seat(winner.value_or(0))) {
        refuse_rows("game", row.getColumn(0).getInt64());
    }
    game.first = static_cast<int>(first);
    game.outcome.winner = winner;
    game.outcome.reason = *reason;
    game.outcome.detail = row.getColumn(4).getString();
    game.offending_line = row.getColumn(5).getString();
    game.moves = row.getColumn(6).getString();
    game.stderr_tail = row.getColumn(8).getString();
}

}  // namespace

void create_match_tables(SQLite::Database& connection) {
    connection.exec(R"(
        CREATE TABLE matches (
            id INTEGER PRIMARY KEY, bot_0 INTEGER NOT NULL, bot_1 INTEGER NOT NULL,
            first_game INTEGER NOT NULL, games INTEGER NOT NULL, usage_0 BLOB NOT NULL, usage_1 BLOB NOT NULL);
        CREATE TABLE games (
            id INTEGER PRIMARY KEY, match INTEGER NOT NULL, first INTEGER NOT NULL, winner INTEGER,
            reason TEXT NOT NULL, detail TEXT NOT NULL, line BLOB NOT NULL, moves BLOB NOT NULL))");
}

void add_columns_of_format_4(SQLite::Database& connection) {
    connection.exec(R"(
        ALTER TABLE matches ADD asides_0 BLOB NOT NULL DEFAULT x'';
        ALTER TABLE matches ADD asides_1 BLOB NOT NULL DEFAULT x'';
        ALTER TABLE games ADD stderr BLOB NOT NULL DEFAULT x'')");
}

void insert_matches(const SQLite::Database& connection, std::span<const model::MatchRecord> matches) {
    SQLite::Statement add_match(connection, "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    SQLite::Statement add_game(connection,
                               "INSERT INTO games VALUES (?, ?, ?, nullif(?, -1), ?, ?, ?, ?, ?)");
    for (const model::MatchRecord& match : matches) {
        SQLite::bind(add_match, match.id, match.bots[0], match.bots[1], match.first_game,
                     std::ssize(match.games));
        bind_blob(add_match, 6, match.usage[0].pack());
        bind_blob(add_match, 7, match.usage[1].pack());
        bind_blob(add_match, 8, match.request_state[0]);
        bind_blob(add_match, 9, match.request_state[1]);
        add_match.exec();
        add_match.reset();
        std::int64_t id = match.first_game;
        for (const games::GameRecord& game : match.games) {
            SQLite::bind(add_game, id++, match.id, game.first, game.outcome.winner.value_or(-1),
                         std::string(reason_name(game.outcome.reason)), game.outcome.detail);
            bind_blob(add_game, 7, game.offending_line);
            bind_blob(add_game, 8, game.moves);
            bind_blob(add_game, 9, game.stderr_tail);
            add_game.exec();
            add_game.reset();
        }
    }
}

std::vector<model::MatchRecord> read_matches(const SQLite::Database& connection, std::int64_t from,
                                             std::int64_t to, std::int64_t bot_count) {
    constexpr std::size_t batch_bytes = 1 << 19;
    // Asked each time, as another arena may migrate the file between two batches.
    const bool is_early =
        SQLite::Statement(connection, "SELECT 1 FROM pragma_user_version WHERE user_version < 4")
            .executeStep();
    SQLite::Statement matches(connection,
                              fmt::format("SELECT id, bot_0, bot_1, first_game, games, usage_0, usage_1, {} "
                                          "FROM matches WHERE id BETWEEN ? AND ? ORDER BY id",
                                          is_early ? "'', ''" : "asides_0, asides_1"));
    SQLite::Statement games(connection,
                            fmt::format("SELECT id, first, winner, reason, detail, line, moves, match, {} "
                                        "FROM games WHERE id >= ? ORDER BY id",
                                        is_early ? "''" : "stderr"));
    SQLite::bind(matches, from, to);
    std::vector<model::MatchRecord> batch;
    for (std::size_t bytes = 0; bytes < batch_bytes && matches.executeStep();) {
        model::MatchRecord& match = batch.emplace_back(read_match(matches, bot_count));
        bytes += sizeof(match);
        games.reset();
        games.bind(1, match.first_game);
        std::int64_t id = match.first_game;
        for (games::GameRecord& game : match.games) {
            if (!games.executeStep() || games.getColumn(0).getInt64() != id) {
                refuse_rows("game", id);
            }
            if (games.getColumn(7).getInt64() != match.id) {
                throw DamagedRecord(fmt::format("game {} does not belong to match {}", id, match.id));
            }
            read_game(games, game);
            bytes += sizeof(game) + game.moves.size() + game.offending_line.size() + game.stderr_tail.size();
            ++id;
        }
    }
    return batch;
}

}  // namespace seabattle::store
