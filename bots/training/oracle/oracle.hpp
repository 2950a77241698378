// Closes the holes that the equilibrium leaves in a first game's search, by a double oracle.
//
// A shooter that fires at the likeliest cell turns the least error in its prior into a fixed order, which an
// attacker can hide from. Each round finds the fleets that last longest against the shooter as it is, and
// mixes them into its prior with those of all the rounds before.
#pragma once

#include <functional>

#include "protocol/rules.hpp"

namespace seabattle::training {

/// By class of term, what to add to the equilibrium's log weights. `report` hears, for each round, how many
/// more misses its attackers' fleets would cost than the equilibrium's.
std::vector<double> double_oracle(const Rules& rules, int rounds, const std::function<void(double)>& report);

}  // namespace seabattle::training
