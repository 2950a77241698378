// Measures the luck in a game, so that training can take it out.
#pragma once

#include <array>
#include <span>

#include "bots/shooters/traits.hpp"

namespace seabattle::training {

/// Sums of (what a shot found - what it was expected to find) x (how much that matters). Each has mean 0, and
/// together they explain most of a game's length, so a regression on them takes the luck out of it.
using Luck = std::array<double, 88>;

/// `ships` is the posterior by berth, and `found` the berth of the ship on `cell`, or -1.
void add_luck(const inference::Evidence& evidence, std::span<const double> ships,
              const bots::ShotTraits& traits, int cell, int found, Luck& luck);

}  // namespace seabattle::training
