// Fits a weight to every term from a large sample of fleets.
#pragma once

#include "bots/priors/fleet_terms.hpp"

namespace seabattle::training {

/// By term, the log weights that best foretell each ship from the others. How closely it may follow the
/// sample is chosen on a fifth of the fleets that is held back.
std::vector<double> fit_prior(const bots::FleetTerms& terms, std::span<const bots::Layout> layouts);

}  // namespace seabattle::training
