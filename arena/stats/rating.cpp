#include "arena/stats/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>
#include <tuple>

#include "arena/stats/fit.hpp"
#include "arena/stats/links.hpp"
#include "arena/stats/spread.hpp"
#include "arena/stats/student.hpp"

namespace seabattle::stats {

namespace {

constexpr double elo_per_log_odds = 400 / std::numbers::ln10;

/// The profile likelihood interval of the contrast, laid around `elo`.
Interval interval_around(double elo, const Fit& fit, const Contrast& contrast, const Dispersion& dispersion) {
    const double deviance =
        dispersion.factor * std::pow(critical_value(dispersion.freedom, usual_confidence), 2);
    const auto reach = [&](int sign) {
        return elo_per_log_odds * fit.reach(contrast, sign, deviance, widest_elo / elo_per_log_odds);
    };
    return {elo - reach(-1), elo + reach(1)};
}

Contrast over_mean_of(const Fit& fit, int bot, const std::vector<int>& others, int bots) {
    std::vector<double> weights(bots);
    weights[bot] = 1;
    for (const int other : others) {
        weights[other] -= 1.0 / others.size();
    }
    return fit.contrast(std::move(weights));
}

Lead lead_of(const Fit& fit, const Spread& spread, const Contrast& contrast) {
    const Dispersion dispersion = spread.of(contrast);
    const double elo = elo_per_log_odds * fit.value(contrast);
    const double errors = std::sqrt(fit.deviance_at_zero(contrast) / dispersion.factor);
    return {elo, interval_around(elo, fit, contrast, dispersion), chance_below(dispersion.freedom, errors)};
}

void put_in_rank_order(std::vector<Rating>& ranked, const Links& links, std::span<const std::string> names) {
    // The last bits of the fit must never decide between bots with equal results.
    constexpr double level_elo = 1e-3;
    const auto strength = [&](const Rating& rating) { return links.played(rating.bot) ? rating.elo : -1e9; };
    std::ranges::sort(ranked, std::greater(), strength);
    for (int place = 0; place < std::ssize(ranked); ++place) {
        const bool is_level = place > 0 && strength(ranked[place - 1]) - strength(ranked[place]) < level_elo;
        ranked[place].rank = is_level ? ranked[place - 1].rank : place + 1;
    }
    std::ranges::sort(ranked, {}, [&](const Rating& rating) {
        return std::tuple(rating.rank, names.empty() ? std::string_view() : names[rating.bot], rating.bot);
    });
}

}  // namespace

double Pairing::spread_of_pairs() const {
    const double share = pairs.value().value_or(0);
    if (pairs.matches() < 2 || share == 0 || share == 1) {
        return 0;
    }
    return pairs.squared_residuals() / (share * (1 - share) * (pairs.whole() - pairs.match_size()));
}

void Pairing::add_match(std::int64_t won, std::int64_t drawn, std::int64_t lost) {
    a_wins += won;
    draws += drawn;
    b_wins += lost;
    score.add_match(won + drawn / 2.0, won + drawn + lost);
}

std::vector<std::size_t> Ratings::ranks() const {
    std::vector<std::size_t> ranks(ranked.size());
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        ranks[ranked[rank].bot] = rank;
    }
    return ranks;
}

Ratings rate(int bots, std::span<const Pairing> pairings, std::optional<int> anchor,
             std::span<const std::string> names) {
    if (bots == 0) {
        return {};
    }
    const Fit fit(bots, pairings);
    const Spread spread(fit, pairings);
    const Links links(bots, pairings, anchor);
    double zero = 0;
    for (int bot = 0; bot < bots; ++bot) {
        zero += fit.strength(anchor.value_or(bot)) / bots;
    }

    Ratings ratings;
    ratings.worst_case = !spread.measured() && std::ranges::any_of(pairings, [](const Pairing& pairing) {
        return pairing.score.match_size() > 1;
    });
    for (int bot = 0; bot < bots; ++bot) {
        Rating& rating = ratings.ranked.emplace_back(Rating{.bot = bot, .bound = links.bound(bot)});
        if (bot == anchor) {
            continue;
        }
        rating.elo = elo_per_log_odds * (fit.strength(bot) - zero);
        rating.interval = {rating.elo - widest_elo, rating.elo + widest_elo};
        if (links.played(bot)) {
            const Contrast contrast = over_mean_of(fit, bot, links.reference(), bots);
            rating.interval = interval_around(rating.elo, fit, contrast, spread.of(contrast));
        }
    }
    put_in_rank_order(ratings.ranked, links, names);
    for (int rank = 0; rank + 1 < bots && links.played(ratings.ranked[rank + 1].bot); ++rank) {
        Rating& rating = ratings.ranked[rank];
        const int next = ratings.ranked[rank + 1].bot;
        rating.lead = lead_of(fit, spread, over_mean_of(fit, rating.bot, {next}, bots));
        rating.lead->open = !links.scored_on(next, rating.bot);
    }
    return ratings;
}

double elo_of_score(double score) {
    return elo_per_log_odds * std::log(score / (1 - score));
}

double score_of_elo(double elo) {
    return 1 / (1 + std::exp(-elo / elo_per_log_odds));
}

}  // namespace seabattle::stats
