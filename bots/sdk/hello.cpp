#include "bots/sdk/hello.hpp"

#include "protocol/json.hpp"
#include "protocol/rules_json.hpp"

namespace seabattle::sdk {

std::string_view game_of(const Value& hello) {
    const Value game = hello["rules"]["game"];
    return game ? game.text() : "battleship";
}

Match read_match(const Value& hello) {
    if (game_of(hello) != "battleship") {
        throw Unsupported("this bot plays only Battleship");
    }
    return {.rules = rules_from_hello(Json::parse(hello["rules"].json())),
            .seed = static_cast<std::uint64_t>(hello["seed"].integer()),
            .games = static_cast<int>(hello["games"].integer()),
            .move_ms = static_cast<int>(hello["move_ms"].integer())};
}

}  // namespace seabattle::sdk
