// The strongest shooter: the joint posterior under a forecast of the fleet, weighed by what each shot does
// for the rest of the game, and a search once few fleets are left.
#pragma once

#include "bots/priors/forecaster.hpp"
#include "bots/shooters/endgame.hpp"
#include "bots/shooters/posterior_tracker.hpp"
#include "bots/shooters/shooter.hpp"

namespace seabattle::bots {

struct Effort {
    std::size_t exact_berths = PosteriorTracker::usual_exact_berths;
    int endgame_fleets = Endgame::usual_fleets;
    long endgame_work = 500'000;
};

/// search_shooter() with another forecaster than its own, or with less effort.
std::unique_ptr<Shooter> search_by(std::unique_ptr<Forecaster> forecaster, Random random, Effort effort = {});

}  // namespace seabattle::bots
