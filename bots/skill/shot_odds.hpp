// How likely a player's shots were for each way of choosing them.
#pragma once

#include <vector>

#include "bots/priors/fleet_terms.hpp"
#include "bots/skill/care.hpp"

namespace seabattle::bots {

/// The chance that each way gives to the cell that was fired at.
struct ShotOdds {
    Attention attention = Attention::lost;
    double aimless = 0;
    double finishing = 0;  ///< As `easy` fires.
    double densest = 0;    ///< As `hard` does.
    double dense = 0;      ///< Near that, as a person who judges by eye does.
    double likeliest = 0;  ///< Near the best by the joint posterior, as `expert` does.
};

/// For each shot of seat 0 among the events of one game.
std::vector<ShotOdds> odds_of_shots(const FleetTerms& terms, std::span<const Event> events);

}  // namespace seabattle::bots
