// Takes the luck out of what one game says about which fleets last longest.
//
// As in docs/internals/statistics.md, a ship has a known chance of lying on each berth, given the other ships
// and the shots so far. So the luck of a shot can be measured, and so can the luck that it would have had
// with that ship on any other berth. The mean over those is far steadier than the one game that was played.
#pragma once

#include <array>

#include "bots/priors/fleet_terms.hpp"

namespace seabattle::training {

/// Sums with a mean of 0, or the shots that each is worth.
using Fortune = std::array<double, 71>;

class FortuneGauge {
public:
    /// `terms` must outlive it.
    explicit FortuneGauge(const bots::FleetTerms& terms);

    /// The layout must be a fair draw from `weights`. Adds to `slopes`, by term, an unbiased estimate of the
    /// covariance between having that term and (`worth` . the result).
    Fortune measure(const bots::Weights& weights, const bots::Layout& layout, std::span<const int> shots,
                    const Fortune& worth, std::span<double> slopes) const;

private:
    class Game;

    const bots::FleetTerms* terms_;
    inference::Lists margins_;  ///< By berth: the cells that it closes to other ships.
};

}  // namespace seabattle::training
