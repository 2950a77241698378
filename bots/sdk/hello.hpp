// Reads the `hello` message, for a responder of your own.
#pragma once

#include "bots/sdk/bot.hpp"

namespace seabattle::sdk {

/// The `game` field of the rules in a `hello` message.
std::string_view game_of(const Value& hello);

/// Reads a `hello` message. Throws Unsupported for a game other than Battleship.
Match read_match(const Value& hello);

}  // namespace seabattle::sdk
