// Finds the equilibrium of hiding and seeking.
//
// One set of weights is both the hider's strategy and the shooter's prior. Each round moves it toward the
// fleets that lasted longest, so the shooter expects them more, until none lasts longer than another.
#pragma once

#include <functional>

#include "protocol/rules.hpp"

namespace seabattle::training {

/// By class of term, the log weights: their mean over the later rounds. `report` hears each round's mean
/// shots.
std::vector<double> self_play(const Rules& rules, int rounds, const std::function<void(double)>& report);

}  // namespace seabattle::training
