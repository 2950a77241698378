#include "arena/store/match_tables.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/format.h>

#include "arena/model/plan.hpp"

namespace seabattle::store {
namespace {

[[noreturn]] void refuse_rows(std::string_view what, std::int64_t id) {
    throw std::runtime_error(
        fmt::format("the tournament database is damaged: {} {} is missing or cannot be read", what, id));
}

void bind_blob(SQLite::Statement& statement, int position, const std::string& bytes) {
    statement.bind(position, bytes.data(), static_cast<int>(bytes.size()));
}

void read_game(const SQLite::Statement& row, games::GameRecord& game) {
    const auto is_seat = [](std::int64_t seat) { return seat == 0 || seat == 1; };
    const std::int64_t first = row.getColumn(1).getInt64();
    const std::optional<std::int64_t> winner =
        row.isColumnNull(2) ? std::nullopt : std::optional(row.getColumn(2).getInt64());
    const std::optional<Reason> reason = parse_reason(row.getColumn(3).getText());
    if (!reason || !is_seat(first) || !is_seat(winner.value_or(0)) || (!winner && is_forfeit(*reason))) {
        refuse_rows("game", row.getColumn(0).getInt64());
    }
    game.first = static_cast<int>(first);
    game.outcome.winner = winner;
    game.outcome.reason = *reason;
    game.outcome.detail = row.getColumn(4).getString();
    game.offending_line = row.getColumn(5).getString();
    game.moves = row.getColumn(6).getString();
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

void insert_matches(const SQLite::Database& connection, std::span<const model::MatchRecord> matches) {
    SQLite::Statement add_match(connection, "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)");
    SQLite::Statement add_game(connection, "INSERT INTO games VALUES (?, ?, ?, nullif(?, -1), ?, ?, ?, ?)");
    for (const model::MatchRecord& match : matches) {
        SQLite::bind(add_match, match.id, match.bots[0], match.bots[1], match.first_game,
                     std::ssize(match.games));
        bind_blob(add_match, 6, match.usage[0].pack());
        bind_blob(add_match, 7, match.usage[1].pack());
        add_match.exec();
        add_match.reset();
        std::int64_t id = match.first_game;
        for (const games::GameRecord& game : match.games) {
            SQLite::bind(add_game, id++, match.id, game.first, game.outcome.winner.value_or(-1),
                         std::string(reason_name(game.outcome.reason)), game.outcome.detail);
            bind_blob(add_game, 7, game.offending_line);
            bind_blob(add_game, 8, game.moves);
            add_game.exec();
            add_game.reset();
        }
    }
}

void read_matches(const SQLite::Database& connection, const std::string& condition, std::int64_t bot_count,
                  const model::MatchVisitor& visit) {
    SQLite::Statement matches(
        connection, "SELECT id, bot_0, bot_1, first_game, games, usage_0, usage_1 FROM matches WHERE " +
                        condition + " ORDER BY id");
    SQLite::Statement games(
        connection,
        "SELECT id, first, winner, reason, detail, line, moves FROM games WHERE id >= ? ORDER BY id");
    model::MatchRecord match;
    while (matches.executeStep()) {
        match.id = matches.getColumn(0).getInt64();
        match.first_game = matches.getColumn(3).getInt64();
        const std::int64_t length = matches.getColumn(4).getInt64();
        for (const int seat : {0, 1}) {
            const std::int64_t bot = matches.getColumn(1 + seat).getInt64();
            if (bot < 0 || bot >= bot_count || length < 1 || length > model::max_match_length) {
                refuse_rows("match", match.id);
            }
            match.bots[seat] = static_cast<int>(bot);
            match.usage[seat] = model::Usage::unpack(matches.getColumn(5 + seat).getString());
        }
        match.games.resize(length);
        games.reset();
        games.bind(1, match.first_game);
        std::int64_t id = match.first_game;
        for (games::GameRecord& game : match.games) {
            if (!games.executeStep() || games.getColumn(0).getInt64() != id) {
                refuse_rows("game", id);
            }
            read_game(games, game);
            ++id;
        }
        visit(match);
    }
}

}  // namespace seabattle::store
