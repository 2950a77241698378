// The ways to fire. docs/reference/levels.md describes each.
#pragma once

#include <memory>
#include <span>

#include "protocol/board.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::bots {

/// The half of a level that fires. One object plays one match.
class Shooter {
public:
    Shooter() = default;
    virtual ~Shooter() = default;
    Shooter(const Shooter&) = delete;
    Shooter& operator=(const Shooter&) = delete;

    virtual void start_game() = 0;

    /// The events since the last salvo was chosen. The shooter is seat 0.
    virtual void hear(std::span<const Event> /*events*/) {}

    /// Adds `count` cells that `board` allows to the empty `shots`.
    virtual void aim(const Board& board, int count, Cells& shots) = 0;

    /// The enemy's fleet, shown at the end of a game.
    virtual void learn(const Fleet& /*fleet*/) {}
};

// `rules` must outlive the shooter.
std::unique_ptr<Shooter> random_shooter(const Rules& rules, Random random);
std::unique_ptr<Shooter> hunt_shooter(const Rules& rules, Random random);
std::unique_ptr<Shooter> lattice_shooter(const Rules& rules, Random random);
std::unique_ptr<Shooter> density_shooter(const Rules& rules, Random random);
std::unique_ptr<Shooter> posterior_shooter(const Rules& rules, Random random);
std::unique_ptr<Shooter> search_shooter(const Rules& rules, Random random);

}  // namespace seabattle::bots
