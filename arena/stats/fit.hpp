// The Bradley-Terry likelihood with its weak prior. Strengths are in natural log-odds.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "arena/stats/rating.hpp"

namespace seabattle::stats {

/// One weight for each bot, summing to 0: a difference between strengths, or between their means.
using Contrast = std::vector<double>;

class Fit {
public:
    Fit(int bots, std::span<const Pairing> pairings);
    ~Fit();

    double strength(int bot) const;
    double value(const Contrast& contrast) const;

    /// For each pairing, the variance that it would add to the contrast if games were independent.
    std::vector<double> variance_by_pairing(const Contrast& contrast) const;

    /// The part of a pairing's variance that the fit absorbs, from 0 to 1.
    double leverage(std::size_t pairing) const;

    /// Twice the log-likelihood that is lost by holding the contrast at 0.
    double deviance_at_zero(const Contrast& contrast) const;

    /// How far the contrast can move up (`sign` 1) or down (-1) before it costs `deviance`; at most `most`.
    double reach(const Contrast& contrast, int sign, double deviance, double most) const;

private:
    struct Model;
    std::unique_ptr<Model> model_;
};

}  // namespace seabattle::stats
