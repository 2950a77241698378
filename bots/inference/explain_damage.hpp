// The posterior where ships may touch, and neighbouring hits may belong to different ships.
#pragma once

#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::inference {

/// Sets `ships` to the posterior by berth, by trying every way to share the damage among the ships. `odds`
/// comes from a Belief that sets the damage aside. False if that takes more than `work`, counted in berths
/// tried.
bool explain_damage(const Evidence& evidence, std::span<const double> odds, long work,
                    std::vector<double>& ships);

}  // namespace seabattle::inference
