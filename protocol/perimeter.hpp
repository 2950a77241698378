// Fleets that hug the edges of the board.
#pragma once

#include "protocol/fleet_sampler.hpp"

namespace seabattle {

/// Packs the larger ships along the edges, in a random arrangement, which leaves the most room for the
/// smallest ones; those go anywhere. A fleet too tight for that is drawn by FleetSampler::sequential.
Fleet perimeter_fleet(const FleetSampler& sampler, Random& random);

}  // namespace seabattle
