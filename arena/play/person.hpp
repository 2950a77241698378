// A person, who is told exactly what a bot is told and answers as a bot would.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "arena/tournament/player.hpp"
#include "protocol/event.hpp"
#include "protocol/rules.hpp"

namespace seabattle::play {

struct Preferences {
    std::string opponent;  ///< Printable already.
    bool places_by_hand = true;
    bool halo = true;

    /// The heat map of the opponent's water, given all the events of the game.
    std::function<std::string(const Rules&, std::span<const Event>)> hint;
};

/// `game` must be Battleship. A move throws EndOfInput if the person has left.
std::unique_ptr<tournament::Player> seat_person(const games::Game& game, std::uint64_t seed,
                                                const Preferences& preferences);

}  // namespace seabattle::play
