// The Bradley-Terry likelihood with its weak prior. Strengths are in natural log-odds.
//
// Its second derivative has one entry for each pairing, so it is kept sparse and solved by conjugate
// gradients. A step then costs a few passes over the pairings, where factoring it would cost the cube of the
// bots.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "arena/stats/rating.hpp"

namespace seabattle::stats {

/// A difference between strengths, or between their means. Fit::contrast makes one.
struct Contrast {
    std::vector<double> weights;    ///< One for each bot, summing to 0.
    std::vector<double> influence;  ///< The covariance of each strength with the contrast.
};

class Fit {
public:
    Fit(int bots, std::span<const HeadToHead> pairings);
    ~Fit();

    double strength(int bot) const;
    Contrast contrast(std::vector<double> weights) const;
    Contrast over_mean_of(int bot, const std::vector<int>& others) const;
    double value(const Contrast& contrast) const;

    /// For each pairing, the variance that it would add to the contrast if games were independent.
    std::vector<double> variance_by_pairing(const Contrast& contrast) const;

    /// For each pairing, the part of its variance that the fit absorbs, from 0 to 1.
    std::vector<double> leverages() const;

    /// Twice the log-likelihood that is lost by holding the contrast at 0.
    double deviance_at_zero(const Contrast& contrast) const;

    /// How far the contrast can move up (`sign` 1) or down (-1) before it costs `deviance`; at most `most`.
    double reach(const Contrast& contrast, int sign, double deviance, double most) const;

private:
    struct Model;
    std::unique_ptr<Model> model_;
};

}  // namespace seabattle::stats
