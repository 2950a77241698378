// Draws fleets from the equilibrium, as it is or tilted against known ways of searching.
#pragma once

#include "bots/placers/search_orders.hpp"
#include "bots/priors/fleet_terms.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::bots {

/// On rules with no known equilibrium, the uniform distribution stands in for it.
class Hiding {
public:
    static constexpr long usual_work = 3'000'000;

    explicit Hiding(const Rules& rules);

    const FleetTerms& terms() const { return terms_; }
    const Weights& equilibrium() const { return weights_; }

    Layout draw(Random& random) const;

    /// For a match's first game. On `classic` it is packed more tightly than weights on pairs can express.
    Layout draw_first(Random& random) const;

    /// A fleet's chance is multiplied by exp(tilt x the misses that it would cost in these orders). No
    /// strategy that lasts as long is nearer to the equilibrium. `work` is as Rehearsal::cost() counts it.
    Layout tilted(std::span<const SearchOrder> orders, double tilt, Random& random,
                  long work = usual_work) const;

private:
    /// Of the ships of more than one cell, with the water beside them.
    int cells_closed(const Layout& layout) const;

    FleetTerms terms_;
    FleetSampler sampler_;
    Weights weights_;
};

}  // namespace seabattle::bots
