#include "arena/stats/uncertainty.hpp"

#include "arena/stats/fit.hpp"

namespace seabattle::stats {

Uncertainty::Uncertainty(int bots, std::span<const HeadToHead> pairings, const std::vector<int>& chosen,
                         const std::vector<int>& reference) {
    const Fit fit(bots, pairings);
    for (const int bot : chosen) {
        const std::vector<double> influence = fit.over_mean_of(bot, reference).influence;
        double of_mean = 0;
        for (const int other : reference) {
            of_mean += influence[other] / reference.size();
        }
        std::vector<double>& row = covariances_.emplace_back();
        for (const int other : chosen) {
            row.push_back(influence[other] - of_mean);
        }
    }
}

double Uncertainty::variance_of_gap(int one, int other) const {
    return covariances_[one][one] + covariances_[other][other] - 2 * covariances_[one][other];
}

// Both follow from the Sherman-Morrison formula.
double Uncertainty::gain(int one, int other, double information, std::span<const double> weights) const {
    double sum = 0;
    for (std::size_t bot = 0; bot < weights.size(); ++bot) {
        const double with_gap = covariances_[one][bot] - covariances_[other][bot];
        sum += weights[bot] * with_gap * with_gap;
    }
    return sum * information / (1 + information * variance_of_gap(one, other));
}

void Uncertainty::add(int one, int other, double information) {
    const double step = information / (1 + information * variance_of_gap(one, other));
    std::vector<double> with_gap(covariances_.size());
    for (std::size_t bot = 0; bot < with_gap.size(); ++bot) {
        with_gap[bot] = covariances_[one][bot] - covariances_[other][bot];
    }
    for (std::size_t row = 0; row < with_gap.size(); ++row) {
        for (std::size_t column = 0; column < with_gap.size(); ++column) {
            covariances_[row][column] -= step * with_gap[row] * with_gap[column];
        }
    }
}

}  // namespace seabattle::stats
