#include "arena/store/match_tables.hpp"

#include <fmt/format.h>

namespace seabattle::store {
namespace {

[[noreturn]] void refuse_rows(std::string_view what, std::int64_t id) {
    throw std::runtime_error(
        fmt::format("the tournament database is damaged: {} {} is missing or cannot be read", what, id));
}

void read_game(const Statement& row, games::GameRecord& game) {
    const auto is_seat = [](std::int64_t seat) { return seat == 0 || seat == 1; };
    const std::optional<Reason> reason = parse_reason(row.text(3));
    const std::optional<std::int64_t> winner = row.optional_number(2);
    if (!reason || !is_seat(row.number(1)) || !is_seat(winner.value_or(0)) ||
        (!winner && is_forfeit(*reason))) {
        refuse_rows("game", row.number(0));
    }
    game.first = static_cast<int>(row.number(1));
    game.outcome.winner = winner;
    game.outcome.reason = *reason;
    game.outcome.detail = row.text(4);
    game.offending_line = row.text(5);
    game.moves = row.text(6);
}

}  // namespace

void create_match_tables(const Connection& connection) {
    connection.execute(R"(
        CREATE TABLE matches (
            id INTEGER PRIMARY KEY, bot_0 INTEGER NOT NULL, bot_1 INTEGER NOT NULL,
            first_game INTEGER NOT NULL, games INTEGER NOT NULL, usage_0 BLOB NOT NULL, usage_1 BLOB NOT NULL);
        CREATE TABLE games (
            id INTEGER PRIMARY KEY, match INTEGER NOT NULL, first INTEGER NOT NULL, winner INTEGER,
            reason TEXT NOT NULL, detail TEXT NOT NULL, line BLOB NOT NULL, moves BLOB NOT NULL))");
}

void insert_matches(const Connection& connection, std::span<const MatchRecord> matches) {
    Statement add_match(connection, "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)");
    Statement add_game(connection, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (const MatchRecord& match : matches) {
        const std::array<std::string, 2> usage{match.usage[0].pack(), match.usage[1].pack()};
        add_match
            .with(match.id, match.bots[0], match.bots[1], match.first_game, std::ssize(match.games),
                  Blob{usage[0]}, Blob{usage[1]})
            .step();
        std::int64_t id = match.first_game;
        for (const games::GameRecord& game : match.games) {
            add_game
                .with(id++, match.id, game.first, game.outcome.winner, reason_name(game.outcome.reason),
                      game.outcome.detail, Blob{game.offending_line}, Blob{game.moves})
                .step();
        }
    }
}

void read_matches(const Connection& connection, const std::string& condition, std::int64_t bot_count,
                  const std::function<void(const MatchRecord&)>& visit) {
    Statement matches(connection,
                      "SELECT id, bot_0, bot_1, first_game, games, usage_0, usage_1 FROM matches WHERE " +
                          condition + " ORDER BY id");
    Statement games(
        connection,
        "SELECT id, first, winner, reason, detail, line, moves FROM games WHERE id >= ? ORDER BY id");
    MatchRecord match;
    while (matches.step()) {
        match.id = matches.number(0);
        match.first_game = matches.number(3);
        for (const int seat : {0, 1}) {
            const std::int64_t bot = matches.number(1 + seat);
            if (bot < 0 || bot >= bot_count || matches.number(4) < 1 ||
                matches.number(4) > max_match_length) {
                refuse_rows("match", match.id);
            }
            match.bots[seat] = static_cast<int>(bot);
            match.usage[seat] = Usage::unpack(matches.text(5 + seat));
        }
        match.games.resize(matches.number(4));
        games.with(match.first_game);
        std::int64_t id = match.first_game;
        for (games::GameRecord& game : match.games) {
            if (!games.step() || games.number(0) != id) {
                refuse_rows("game", id);
            }
            read_game(games, game);
            ++id;
        }
        visit(match);
    }
}

}  // namespace seabattle::store
