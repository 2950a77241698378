#include "bots/shooters/weights.hpp"

#include "bots/priors/equilibrium.hpp"

namespace seabattle::bots {
namespace {

constexpr TraitWeights classic_weights{{
#include "bots/shooters/weights/classic.inc"
}};

constexpr TraitWeights american_weights{{
#include "bots/shooters/weights/american.inc"
}};

}  // namespace

const TraitWeights* tuned_weights(const Rules& rules) {
    if (is_like_preset(rules, "classic")) {
        return &classic_weights;
    }
    return is_like_preset(rules, "american") ? &american_weights : nullptr;
}

}  // namespace seabattle::bots
