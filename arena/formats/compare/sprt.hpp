// The generalized sequential probability ratio test, as in Michel Van den Bergh's `pentanomial`
// (github.com/vdbergh/pentanomial), with the match in place of the pair.
#pragma once

#include <map>

#include "arena/stats/mean.hpp"

namespace seabattle::formats {

/// How many matches ended with each score, from 0 to 1.
using ScoreCounts = std::map<double, double>;

/// The log of the ratio between the best likelihoods of the counts under a true lead of `elo1` and of
/// `elo0`. It assumes nothing about the shape of the distribution of scores.
double log_likelihood_ratio(ScoreCounts counts, double elo0, double elo1);

/// The log of what bold bets, that the true lead is above `elo` (`side` 1) or below it (-1), have made of a
/// stake of 1. If it is not, the chance that they ever make `x` is at most 1 / x.
double log_winnings(const ScoreCounts& counts, double elo, int side);

/// Wald's limits for that ratio.
stats::Interval sprt_bounds(double alpha, double beta);

}  // namespace seabattle::formats
