// Play of any strength between `random` and `expert`, by how much care it takes.
//
// At a care of 0, 1, 2 and 3 it plays as `random`, `easy`, `hard` and `expert`. Below 1 it may lose interest
// in a ship that it has hit. Above 1, each shot and each fleet is that of the level above with the chance
// that the fraction gives, and otherwise that of the level below.
#pragma once

#include "bots/placers/placer.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {

inline constexpr double most_care = 3;

/// What a shooter's last move was: a hit, a miss at finishing a ship, or anything else.
enum class Attention { after_hit, after_try, lost };

/// That its next move goes for a wounded ship.
double chance_to_finish(double care, Attention attention);

bool is_own_hit(const Event& event);

// `rules` must outlive them.
std::unique_ptr<Shooter> shooter_with_care(double care, const Rules& rules, Random random);
std::unique_ptr<Placer> placer_with_care(double care, const Rules& rules, Random random);

}  // namespace seabattle::bots
