// A stored Battleship game, move by move: what each shot truly did, and what its shooter knew beforehand.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "arena/games/game.hpp"
#include "protocol/event.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::games {

struct PlayedMove {
    int number = 0;  ///< From 1, as `replay` counts: both salvos of a simultaneous turn are one move.
    int by = 0;
    bool is_sacrifice = false;
    Cells cells;

    /// For each cell, even in a blind salvo. `unknown` only if the game ended before the salvo could land.
    std::vector<ShotResult> results;

    std::size_t events_before = 0;
};

struct History {
    /// Throws DamagedRecord or a Foul.
    History(const FleetSampler& sampler, const GameRecord& record, bool is_solo = false);

    /// The first `count` events, as a bot in that seat hears them: it is seat 0.
    std::vector<Event> heard_by(int seat, std::size_t count) const;

    std::array<std::optional<Fleet>, 2> fleets;
    std::vector<PlayedMove> moves;
    std::vector<Event> events;
    int moves_landed = 0;
};

}  // namespace seabattle::games
