#include "arena/report/export.hpp"

#include <fmt/format.h>

#include "arena/analysis/position_file.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/history.hpp"
#include "arena/report/escape.hpp"
#include "protocol/json.hpp"

namespace seabattle::report {

namespace {

struct ExportedGame {
    const Exporter& exporter;
    const model::MatchRecord& match;
    std::size_t number;  ///< In the match.

    const games::GameRecord& record() const { return match.games[number]; }
    std::int64_t id() const { return match.first_game + static_cast<std::int64_t>(number); }
    bool is_wanted(int seat) const { return exporter.filter.fits(match.bots, record().outcome, seat); }
    const std::string& name(int seat) const { return exporter.plan.bots[match.bots[seat]].name; }
};

/// Times are kept for the match as a whole, so only its first game has them.
Json timing_json(const ExportedGame& game) {
    Json timing = Json::object();
    if (game.number == 0) {
        for (const model::Usage& usage : game.match.usage) {
            timing["match"].push_back({{"mean_move_ms", or_null(usage.mean_ms())},
                                       {"max_move_ms", or_null(usage.worst_ms())},
                                       {"peak_kb", usage.peak_kb}});
        }
    }
    return timing;
}

std::string jsonl_line(const ExportedGame& game) {
    const games::GameRecord& record = game.record();
    Json line = {{"id", game.id()},
                 {"match", game.match.id},
                 {"game", game.number},
                 {"bots", Json::array({game.name(0), game.name(1)})},
                 {"first", record.first},
                 {"winner", or_null(record.outcome.winner)},
                 {"reason", reason_name(record.outcome.reason)},
                 {"detail", record.outcome.detail}};
    if (is_forfeit(record.outcome.reason)) {
        line["line"] = record.offending_line;
        line["stderr"] = record.stderr_tail;
    }
    // Joined as text, since an object that grows copies all of its moves.
    std::string text = json_text(line);
    const auto join = [&](const Json& more) {
        if (!more.empty()) {
            text.back() = ',';
            text.append(json_text(more), 1);
        }
    };
    join(game.exporter.game.export_fields(record));
    join({{"timing", timing_json(game)}});
    return text + "\n";
}

constexpr std::string_view games_csv_heading = "id,match,game,bot0,bot1,first,winner,reason,detail\n";

std::string csv_line(const ExportedGame& game) {
    const games::Outcome& outcome = game.record().outcome;
    return fmt::format("{},{},{},{},{},{},{},{},{}\n", game.id(), game.match.id, game.number,
                       csv_text(game.name(0)), csv_text(game.name(1)), game.record().first,
                       outcome.winner ? std::to_string(*outcome.winner) : "", reason_name(outcome.reason),
                       csv_text(outcome.detail));
}

/// White is the first mover, so that a rating program's "white advantage" is that of the first move.
std::string pgn_game(const ExportedGame& game) {
    const int white = game.record().first;
    const games::Outcome& outcome = game.record().outcome;
    const std::string_view result = outcome.is_double_forfeit() ? "*"
                                    : !outcome.winner           ? "1/2-1/2"
                                    : *outcome.winner == white  ? "1-0"
                                                                : "0-1";
    return fmt::format(
        "[Event \"Sea Battle Arena: {0}\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"{1}\"]\n"
        "[White \"{2}\"]\n[Black \"{3}\"]\n[Result \"{4}\"]\n[Reason \"{5}\"]\n\n{4}\n\n",
        pgn_text(game.exporter.plan.settings.rules_name), game.id(), pgn_name(game.name(white)),
        pgn_name(game.name(1 - white)), result, reason_name(outcome.reason));
}

/// What each wanted seat knew before each of its salvos.
std::string position_lines(const ExportedGame& game) {
    const games::BattleshipGame& battleship = games::as_battleship(game.exporter.game, "--format positions");
    const Rules* preset = find_preset(battleship.name());
    const Json rules =
        preset != nullptr && *preset == battleship.rules() ? Json(preset->name) : battleship.rules_json();
    const games::History history(battleship.sampler(), game.record());
    const games::Outcome& outcome = game.record().outcome;
    std::array positions{analysis::Position(battleship.rules()), analysis::Position(battleship.rules())};
    std::array<std::size_t, 2> events_heard{};
    std::string text;
    for (const games::PlayedMove& move : history.moves) {
        if (move.is_sacrifice || !game.is_wanted(move.by)) {
            continue;
        }
        const std::vector<Event> heard = history.heard_by(move.by, move.events_before);
        analysis::Position& position = positions[move.by];
        position.hear(std::span(heard).subspan(std::exchange(events_heard[move.by], heard.size())));
        Json line{{"id", game.id()},      {"moves_before", move.number - 1},
                  {"by", move.by},        {"bot", game.name(move.by)},
                  {"played", move.cells}, {"rules", rules}};
        for (const Ship& ship : history.fleets[1 - move.by]->ships) {
            line["ships"].push_back(ship.cells);
        }
        // Both forfeit only a game that has no moves.
        line["outcome"] = outcome.winner == move.by ? "win" : outcome.winner ? "loss" : "draw";
        analysis::add_board_fields(line, battleship.rules(), position.marks(), position.losses());
        text += json_text(line);
        text.back() = ',';
        text += fmt::format("\"shots\":{}}}\n", analysis::position_shots_text(heard, battleship.rules()));
    }
    return text;
}

}  // namespace

std::string Exporter::heading() const {
    return std::string(format == ExportFormat::csv ? games_csv_heading : "");
}

std::string Exporter::game_text(const model::MatchRecord& match, std::size_t number) const {
    constexpr std::array text_of{jsonl_line, csv_line, pgn_game, position_lines};
    const ExportedGame exported{*this, match, number};
    return exported.is_wanted(0) || exported.is_wanted(1) ? text_of[static_cast<int>(format)](exported) : "";
}

}  // namespace seabattle::report
