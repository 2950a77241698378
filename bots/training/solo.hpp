// A shooter against a given fleet, in one process, told only what the referee would tell it.
#pragma once

#include "bots/priors/fleet_terms.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::training {

/// A quicker form of `search`, which never learns. It reads `prior` anew for each game, and leaves the cells
/// of the last one in `fired`.
std::unique_ptr<bots::Shooter> quick_shooter(const Rules& rules, const bots::Weights& prior, Random random,
                                             std::vector<int>* fired = nullptr);

/// Plays one game, and gives the shots fired. The shooter is then shown the fleet. One that aims at nothing
/// ends the game early.
int shots_to_sink(const Rules& rules, bots::Shooter& shooter, const Fleet& fleet);

}  // namespace seabattle::training
