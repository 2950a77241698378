// Simultaneous perturbation stochastic approximation (Spall, 1992): climbs a noisy function by moving all its
// parameters at once, each up or down at random, and comparing that with the opposite move.
//
// A step is divided by the usual size of those differences, so the function's scale needs no setting. The
// answer is the mean of the second half of the path, which evens out the noise of the single steps.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "protocol/random.hpp"

namespace seabattle::tools {

/// Each coordinate runs from 0 to 1.
using UnitPoint = std::vector<double>;

struct Probe {
    std::vector<int> signs;
    std::array<UnitPoint, 2> ends;  ///< With the signs, and against them.
};

/// Plain data, so that it can be stored between steps.
struct Spsa {
    int steps = 1;
    int step = 0;
    UnitPoint point;
    UnitPoint mean;      ///< Of the path so far in the second half.
    double squares = 0;  ///< A running mean of the squared differences.

    /// `least_reach` is by coordinate: how far a probe must go for its two ends to differ.
    Probe probe(Random& random, std::span<const double> least_reach) const;

    /// For each probe, by how much its first end was the better.
    void climb(std::span<const Probe> probes, std::span<const double> differences);

    const UnitPoint& best() const { return mean.empty() ? point : mean; }
};

}  // namespace seabattle::tools
