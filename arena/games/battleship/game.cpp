#include "arena/games/battleship/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/games/battleship/drawing.hpp"
#include "arena/games/battleship/history.hpp"
#include "arena/games/battleship/referee.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/messages.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::games {
namespace {

Json fleets_json(const Rules& rules, const History& history) {
    Json fleets = Json::array({nullptr, nullptr});
    for (const int seat : {0, 1}) {
        if (const std::optional<Fleet>& fleet = history.fleets[seat]) {
            std::string text = "{";
            append_fleet_fields(text, rules, *fleet);
            fleets[seat] = Json::parse(text + "}");
        }
    }
    return fleets;
}

}  // namespace

BattleshipGame::BattleshipGame(const Rules& rules) : sampler_(rules), metrics_(make_metrics(rules)) {}

Json BattleshipGame::rules_json() const {
    return rules_to_json(rules());
}

Json BattleshipGame::hello_rules() const {
    return rules_to_hello(rules());
}

std::string BattleshipGame::summary() const {
    return summarize_rules(rules());
}

std::string BattleshipGame::describe() const {
    Random random(7);
    return describe_rules(rules(), sampler_.uniform(random), sampler_.is_uniform());
}

std::unique_ptr<Referee> BattleshipGame::start(const GameSetup& setup) const {
    return std::make_unique<BattleshipReferee>(sampler_, setup);
}

std::unique_ptr<Referee> BattleshipGame::referee_again(const GameSetup& setup, std::string_view moves) const {
    auto referee = std::make_unique<BattleshipReferee>(sampler_, setup);
    referee->play_record(moves);
    return referee;
}

Json BattleshipGame::export_fields(const GameRecord& record) const {
    const History history(sampler_, record);
    Json moves = Json::array();
    for (const PlayedMove& move : history.moves) {
        Json& entry = moves.emplace_back(Json::object());
        entry["by"] = move.by;
        if (move.is_sacrifice) {
            entry["sacrifice"] = move.cells.front();
        } else {
            entry["shots"] = move.cells;
        }
        Json& results = entry["results"];
        for (const ShotResult result : move.results) {
            results.push_back(result_name(result));
        }
    }
    return {{"fleets", fleets_json(rules(), history)}, {"moves", std::move(moves)}};
}

Json BattleshipGame::replies(const GameRecord& record) const {
    const Json fields = export_fields(record);
    Json replies = Json::array();
    for (const int seat : {record.first, 1 - record.first}) {
        if (Json fleet = fields["fleets"][seat]; !fleet.is_null()) {
            for (Json& ship : fleet["ships"]) {
                ship = Json(ship["cells"]);
            }
            replies.push_back(std::move(fleet));
        }
    }
    replies.insert(replies.end(), fields["moves"].begin(), fields["moves"].end());
    return replies;
}

Json BattleshipGame::replay_json(const GameRecord& record) const {
    const History history(sampler_, record);
    // As the text of bare numbers, since a page holds thousands of games, and a tree of JSON for each takes
    // long to make. web/games/battleship.js describes them.
    std::vector<std::string> turns(history.moves_landed);
    for (const PlayedMove& move : history.moves) {
        if (move.number <= history.moves_landed) {
            std::string& turn = turns[move.number - 1];
            turn += turn.empty() ? "[[" : "],[";
            turn += std::to_string(move.by + (move.is_sacrifice ? 2 : 0));
            for (const Cell cell : move.cells) {
                turn += "," + std::to_string(rules().index(cell));
            }
        }
    }
    return {{"width", rules().width},
            {"height", rules().height},
            {"fleets", fleets_json(rules(), history)},
            {"turns", turns.empty() ? "[]" : fmt::format("[{}]]]", fmt::join(turns, "]],"))}};
}

GameFamily battleship_family() {
    GameFamily family{"battleship"};
    for (const Rules& rules : presets()) {
        family.presets.push_back(rules.name);
    }
    family.load_preset = [](const std::string& name) -> GamePointer {
        return std::make_shared<BattleshipGame>(*find_preset(name));
    };
    family.load = [](const Json& rules, const std::string& source, const std::string& name) -> GamePointer {
        return std::make_shared<BattleshipGame>(rules_from_json(rules, source, name));
    };
    return family;
}

const BattleshipGame& as_battleship(const Game& game, std::string_view command) {
    const auto* battleship = dynamic_cast<const BattleshipGame*>(&game);
    if (battleship == nullptr) {
        throw InputError(fmt::format("{} needs Battleship rules, and \"{}\" is a game of {}", command,
                                     game.name(), game.kind()));
    }
    return *battleship;
}

}  // namespace seabattle::games
