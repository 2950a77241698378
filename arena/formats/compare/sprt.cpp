#include "arena/formats/compare/sprt.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "arena/stats/rating.hpp"

namespace seabattle::formats {

namespace {

/// Stands in for a count of zero, so that the fit can put weight on a score not yet seen.
constexpr double unseen_count = 1e-3;

using ScoreList = std::vector<std::pair<double, double>>;

/// The log-likelihood lost by holding the mean score at `mean`. The best such distribution has the weights
/// count / (1 + tilt * (score - mean)), for the one tilt that gives it that mean.
double cost_of_mean(const ScoreList& counts, double mean) {
    const auto excess = [&](double tilt) {
        double sum = 0;
        for (const auto& [score, count] : counts) {
            sum += count * (score - mean) / (1 + tilt * (score - mean));
        }
        return sum;
    };
    constexpr double inside = 1 - 1e-14;  // The weights of the scores 0 and 1 are infinite at the ends.
    double low = -inside / (1 - mean);
    double high = inside / mean;
    if (const double at_low = excess(low), at_high = excess(high); at_low > 0 && at_high < 0) {
        std::uintmax_t most_steps = 200;
        const auto close = [](double a, double b) { return b - a <= 1e-11 * (1 + std::abs(a)); };
        std::tie(low, high) =
            boost::math::tools::toms748_solve(excess, low, high, at_low, at_high, close, most_steps);
    } else {
        low = high = at_low <= 0 ? low : high;
    }
    double cost = 0;
    for (const auto& [score, count] : counts) {
        cost += count * std::log1p((low + high) / 2 * (score - mean));
    }
    return cost;
}

}  // namespace

double log_likelihood_ratio(ScoreCounts counts, double elo0, double elo1) {
    if (counts.empty()) {
        return 0;
    }
    for (const double score : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        counts.try_emplace(score, unseen_count);
    }
    const ScoreList list(counts.begin(), counts.end());
    const auto cost = [&](double elo) {
        return cost_of_mean(list, std::clamp(stats::score_of_elo(elo), 1e-9, 1 - 1e-9));
    };
    return cost(elo0) - cost(elo1);
}

double log_winnings(const ScoreCounts& counts, double elo, int side) {
    const double mean = std::clamp(stats::score_of_elo(elo), 1e-9, 1 - 1e-9);
    const double worst_loss = side > 0 ? mean : 1 - mean;
    // `risk` is the part of its capital that a bet would lose in the worst possible match.
    const auto grown = [&](double stake, double risk) {
        double sum = std::log(stake);
        for (const auto& [score, count] : counts) {
            sum += count * std::log1p(risk * side * (score - mean) / worst_loss);
        }
        return sum;
    };
    const auto [less, more] = std::minmax({grown(0.75, 0.95), grown(0.25, 0.4)});
    return more + std::log1p(std::exp(less - more));
}

stats::Interval sprt_bounds(double alpha, double beta) {
    return {std::log(beta / (1 - alpha)), std::log((1 - beta) / alpha)};
}

}  // namespace seabattle::formats
