#include "arena/games/battleship/game.hpp"

#include <fmt/format.h>

#include "arena/games/battleship/drawing.hpp"
#include "arena/games/battleship/referee.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/messages.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::games {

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
    Json moves = Json::array();
    BattleshipReferee referee(sampler_, {.first = record.first});
    referee.play_record(record.moves, [&](const BattleshipReferee::Move& move) {
        if (move.phase == BattleshipReferee::Phase::place) {
            return;
        }
        Json& entry = moves.emplace_back(Json::object());
        entry["by"] = move.seat;
        if (move.phase == BattleshipReferee::Phase::shoot) {
            entry["shots"] = Cells(move.cells.begin(), move.cells.end());
        } else {
            entry["sacrifice"] = move.cells.front();
        }
    });
    Json fields{{"fleets", Json::array({nullptr, nullptr})}};
    for (const int seat : {0, 1}) {
        if (const std::optional<Fleet>& fleet = referee.waters(seat).fleet()) {
            std::string text = "{";
            append_fleet_fields(text, rules(), *fleet);
            fields["fleets"][seat] = Json::parse(text + "}");
        }
    }
    fields["moves"] = std::move(moves);
    return fields;
}

Json BattleshipGame::replay_json(const GameRecord& record) const {
    Json json = export_fields(record);
    json["width"] = rules().width;
    json["height"] = rules().height;
    return json;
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
