#include "arena/stats/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/stats/student.hpp"

namespace seabattle::stats {

namespace {

/// The pooled estimate counts for this many degrees of freedom beside a pairing's own.
constexpr double pooled_weight = 4;

/// With fewer degrees of freedom than this within pairings, the spread between them may say more.
constexpr double scant_freedom = 9;

Dispersion between_matches(const Mean& score) {
    // A single lost game looks the same however results cluster, so the points of the weaker side limit
    // what a pairing can tell.
    const double fewer_points = std::min(score.part(), score.whole() - score.part());
    const double freedom = std::min<double>(score.matches(), std::floor(fewer_points)) - 1;
    if (freedom <= 0) {
        return {};
    }
    const double share = *score.value();
    return {score.squared_residuals() / (share * (1 - share) * (score.whole() - score.match_size())),
            freedom};
}

/// From how far the pairings lie from the fit. Bots that beat each other in a circle add to it.
Dispersion between_pairings(const Fit& fit, std::span<const HeadToHead> pairings) {
    const std::vector<double> leverages = fit.leverages();
    double observed = 0;
    double expected = 0;
    double expected_squares = 0;
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const HeadToHead& pairing = pairings[index];
        const double share = 1 / (1 + std::exp(fit.strength(pairing.b) - fit.strength(pairing.a)));
        const double variance = pairing.games() * share * (1 - share);
        // With less than a point to be expected for the weaker side, a residual says next to nothing.
        if (variance >= std::min(1.0, pairing.games() / 8.0)) {
            const double unabsorbed = 1 - leverages[index];
            observed += std::pow(pairing.score.part() - pairing.games() * share, 2);
            expected += variance * unabsorbed;
            expected_squares += variance * variance * unabsorbed;
        }
    }
    const double freedom = expected_squares > 0 ? expected * expected / expected_squares : 0;
    return freedom > 0.9 ? Dispersion{observed / expected, freedom} : Dispersion{};
}

double critical_deviance(const Dispersion& dispersion) {
    return dispersion.factor * std::pow(critical_value(dispersion.freedom, usual_confidence), 2);
}

}  // namespace

Spread::Spread(const Fit& fit, std::span<const HeadToHead> pairings) : fit_(&fit), pairings_(pairings) {
    double weighted = 0;
    for (const HeadToHead& pairing : pairings) {
        const Dispersion& own = own_.emplace_back(between_matches(pairing.score));
        weighted += own.factor * own.freedom;
        pooled_.freedom += own.freedom;
    }
    pooled_.factor = measured() ? weighted / pooled_.freedom : 0;
    if (pooled_.freedom < scant_freedom) {
        if (const Dispersion misfit = between_pairings(fit, pairings); misfit.freedom > pooled_.freedom) {
            pooled_ = misfit;
            pooled_from_misfit_ = true;
        }
    }
}

Dispersion Spread::of(const Contrast& contrast) const {
    std::vector<double> shares = fit_->variance_by_pairing(contrast);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    if (total <= 0) {
        return {1, infinite_freedom};
    }
    const auto trust = [](const Dispersion& own) { return own.freedom / (own.freedom + pooled_weight); };
    Dispersion worst{0, infinite_freedom};
    Dispersion of_pairs{0, infinite_freedom};
    double pooled_share = 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        shares[index] /= total;
        worst.factor += shares[index] * pairings_[index].score.match_size();
        of_pairs.factor += shares[index] * pairings_[index].spread_of_pairs();
        pooled_share += shares[index] * (1 - trust(own_[index]));
    }
    if (!measured()) {
        return worst;
    }
    Dispersion blend = pooled_;
    if (!pooled_from_misfit_) {
        // A weighted mean of the pairings' estimates, with Satterthwaite's degrees of freedom.
        double noise = 0;
        blend.factor = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            if (const Dispersion& own = own_[index]; own.freedom > 0) {
                const double weight =
                    shares[index] * trust(own) + pooled_share * own.freedom / pooled_.freedom;
                blend.factor += weight * own.factor;
                noise += weight * weight / own.freedom;
            }
        }
        blend.freedom = 1 / noise;
    }
    // One more match of independent games, so that a few matches which happen to agree prove nothing.
    blend.factor += 1 / blend.freedom;
    blend = critical_deviance(blend) < critical_deviance(of_pairs) ? of_pairs : blend;
    return critical_deviance(blend) < critical_deviance(worst) ? blend : worst;
}

}  // namespace seabattle::stats
