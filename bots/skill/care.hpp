// Play of any strength between `random` and `expert`, by how much care it takes.
//
// At a care of 0, 1, 2 and 3 it plays as `random`, `easy`, `hard` and `expert`. In between, each shot and
// each fleet is that of the level above with the chance that the fraction gives, and otherwise that of the
// level below. So it first learns to finish a wounded ship, then to search and to hide, and last to expect
// and to learn.
#pragma once

#include "bots/placers/placer.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {

inline constexpr double most_care = 3;

// `rules` must outlive them.
std::unique_ptr<Shooter> shooter_with_care(double care, const Rules& rules, Random random);
std::unique_ptr<Placer> placer_with_care(double care, const Rules& rules, Random random);

}  // namespace seabattle::bots
