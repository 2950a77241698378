#include "arena/report/export.hpp"

#include <fmt/format.h>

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

bool passes(const ExportFilter& filter, const ExportedGame& game) {
    const games::Outcome& outcome = game.record().outcome;
    const std::array<int, 2>& bots = game.match.bots;
    const auto is_wanted = [&](int seat) {
        return (!filter.bot || bots[seat] == filter.bot) && (!filter.forfeits || outcome.is_forfeit_by(seat));
    };
    return is_wanted(0) || is_wanted(1);
}

}  // namespace

std::string Exporter::heading() const {
    return std::string(format == ExportFormat::csv ? games_csv_heading : "");
}

std::string Exporter::game_text(const model::MatchRecord& match, std::size_t number) const {
    const auto text_of = format == ExportFormat::jsonl ? jsonl_line
                         : format == ExportFormat::csv ? csv_line
                                                       : pgn_game;
    const ExportedGame exported{*this, match, number};
    return passes(filter, exported) ? text_of(exported) : "";
}

}  // namespace seabattle::report
