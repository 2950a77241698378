// How unsure some bots' ratings are, jointly, and how much less so games between two of them would make them.
#pragma once

#include <span>
#include <vector>

#include "arena/stats/rating.hpp"

namespace seabattle::stats {

/// Its methods number the bots by their place in `chosen`. A game's `information` is p (1 - p) at a score of
/// p.
class Uncertainty {
public:
    /// Of the ratings of `chosen`, measured against the mean of `reference`.
    Uncertainty(int bots, std::span<const HeadToHead> pairings, const std::vector<int>& chosen,
                const std::vector<int>& reference);

    /// By how much such games would lower the sum of the ratings' variances, each times its weight.
    double gain(int one, int other, double information, std::span<const double> weights) const;

    /// Counts such games as played.
    void add(int one, int other, double information);

private:
    double variance_of_gap(int one, int other) const;

    std::vector<std::vector<double>> covariances_;
};

}  // namespace seabattle::stats
