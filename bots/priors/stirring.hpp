// Draws fleets by their weights, by moving one ship at a time (Gibbs sampling).
#pragma once

#include "bots/priors/fleet_terms.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::bots {

Weights weights_from_logs(std::span<const double> logs);

/// A berth for one ship, by its chance when the others stay where they are.
int redraw(const FleetTerms& terms, const Weights& weights, const Layout& layout, std::size_t ship,
           Random& random);

/// Starts afresh, and redraws every ship a fixed number of times.
Layout draw(const FleetTerms& terms, const Weights& weights, const FleetSampler& sampler, Random& random);

}  // namespace seabattle::bots
