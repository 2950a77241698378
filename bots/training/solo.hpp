// A shooter against a given fleet, in one process, told only what the referee would tell it.
#pragma once

#include "bots/shooters/shooter.hpp"

namespace seabattle::training {

/// Plays one game, and gives the shots fired. The shooter is then shown the fleet. One that aims at nothing
/// ends the game early.
int shots_to_sink(const Rules& rules, bots::Shooter& shooter, const Fleet& fleet);

}  // namespace seabattle::training
