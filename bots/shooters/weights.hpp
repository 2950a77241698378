// The trained weights of the `search` shooter, which bots/training makes.
#pragma once

#include "bots/shooters/traits.hpp"

namespace seabattle::bots {

/// The weights that were tuned for this board, fleet and touching rule, or null.
const TraitWeights* tuned_weights(const Rules& rules);

}  // namespace seabattle::bots
