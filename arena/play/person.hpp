// A person, who is told exactly what a bot is told and answers as a bot would.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "bots/sdk/bot.hpp"

namespace seabattle::play {

struct Preferences {
    std::string opponent;  ///< Printable already.
    bool places_by_hand = true;
    bool halo = true;

    /// The heat map of the opponent's water, given all the events of the game.
    std::function<std::string(const Rules&, std::span<const Event>)> hint;
};

/// Its requests throw EndOfInput or Resignation.
std::unique_ptr<sdk::Responder> person_responder(const Preferences& preferences);

}  // namespace seabattle::play
