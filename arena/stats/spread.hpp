// How much more results vary from match to match than independent games would make them.
#pragma once

#include <span>
#include <vector>

#include "arena/stats/fit.hpp"

namespace seabattle::stats {

/// An estimate of the variance of a pairing's score, as a multiple of that of independent games.
struct Dispersion {
    double factor = 0;
    double freedom = 0;
};

class Spread {
public:
    /// Both must outlive it.
    Spread(const Fit& fit, std::span<const HeadToHead> pairings);

    /// Never gives a wider interval than if each match were a single game, which is the worst case, nor
    /// otherwise a narrower one than if each pair of games were independent.
    Dispersion of(const Contrast& contrast) const;

    bool measured() const { return pooled_.freedom > 0; }

private:
    const Fit* fit_;
    std::span<const HeadToHead> pairings_;
    std::vector<Dispersion> own_;  ///< By pairing.
    Dispersion pooled_;
    bool pooled_from_misfit_ = false;
};

}  // namespace seabattle::stats
