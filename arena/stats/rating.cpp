#include "arena/stats/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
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

/// The normal approximation to that, which is far quicker. Under open entry there may be thousands of old
/// versions.
Interval rough_interval_around(double elo, const Contrast& contrast, const Dispersion& dispersion) {
    const double variance =
        std::inner_product(contrast.weights.begin(), contrast.weights.end(), contrast.influence.begin(), 0.0);
    const double reach = std::min(widest_elo, elo_per_log_odds * std::sqrt(variance * dispersion.factor) *
                                                  critical_value(dispersion.freedom, usual_confidence));
    return {elo - reach, elo + reach};
}

Lead lead_of(const Fit& fit, const Spread& spread, const Contrast& contrast) {
    const Dispersion dispersion = spread.of(contrast);
    const double elo = elo_per_log_odds * fit.value(contrast);
    const double errors = std::sqrt(fit.deviance_at_zero(contrast) / dispersion.factor);
    return {elo, interval_around(elo, fit, contrast, dispersion), chance_below(dispersion.freedom, errors)};
}

/// The same ranking, of the bots whose average is 0.
Ranking settled_part_of(Ranking ranking, int bots, std::span<const HeadToHead> pairings) {
    std::vector<std::int64_t> games(bots);
    for (const HeadToHead& pairing : pairings) {
        games[pairing.a] += pairing.games();
        games[pairing.b] += pairing.games();
    }
    std::vector<bool> left_out(bots);
    for (int bot = 0; bot < bots; ++bot) {
        left_out[bot] = !ranking.has(bot) || games[bot] < ranking.games_to_count;
    }
    if (std::ranges::count(left_out, false) >= 2) {
        ranking.left_out = left_out;
    }
    return ranking;
}

void put_in_rank_order(std::vector<Rating>& ranked, const Links& links, const Ranking& ranking) {
    // The last bits of the fit must never decide between bots with equal results.
    constexpr double level_elo = 1e-3;
    const auto strength = [&](const Rating& rating) -> double {
        if (!ranking.places.empty()) {
            return -ranking.places[rating.bot];
        }
        return links.played(rating.bot) ? rating.elo : -1e9;
    };
    std::ranges::sort(ranked, std::greater(), strength);
    for (int place = 0; place < std::ssize(ranked); ++place) {
        const bool is_level = place > 0 && strength(ranked[place - 1]) - strength(ranked[place]) < level_elo;
        ranked[place].rank = is_level ? ranked[place - 1].rank : place + 1;
    }
    std::ranges::sort(ranked, {}, [&](const Rating& rating) {
        return std::tuple(rating.rank, ranking.names.empty() ? std::string_view() : ranking.names[rating.bot],
                          rating.bot);
    });
}

}  // namespace

double HeadToHead::spread_of_pairs() const {
    const double share = pairs.value().value_or(0);
    if (pairs.matches() < 2 || share == 0 || share == 1) {
        return 0;
    }
    return pairs.squared_residuals() / (share * (1 - share) * (pairs.whole() - pairs.match_size()));
}

void HeadToHead::add_match(std::int64_t won, std::int64_t drawn, std::int64_t lost) {
    a_wins += won;
    draws += drawn;
    b_wins += lost;
    score.add_match(won + drawn / 2.0, won + drawn + lost);
}

std::vector<std::size_t> Ratings::ranks() const {
    std::vector<std::size_t> ranks(ranked.size() + unranked.size());
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        ranks[(rank < ranked.size() ? ranked[rank] : unranked[rank - ranked.size()]).bot] = rank;
    }
    return ranks;
}

Ratings rate(int bots, std::span<const HeadToHead> pairings, std::optional<int> anchor,
             const Ranking& ranking) {
    if (bots == 0) {
        return {};
    }
    const Fit fit(bots, pairings);
    const Spread spread(fit, pairings);
    const Ranking settled = settled_part_of(ranking, bots, pairings);
    const Links links(bots, pairings, anchor, settled);
    const std::int64_t settled_count = bots - std::ranges::count(settled.left_out, true);
    const std::int64_t ranked_count = bots - std::ranges::count(ranking.left_out, true);
    double zero = 0;
    for (int bot = 0; bot < bots; ++bot) {
        zero += settled.has(bot) ? fit.strength(anchor.value_or(bot)) / settled_count : 0;
    }

    Ratings ratings;
    ratings.worst_case = !spread.measured() && std::ranges::any_of(pairings, [](const HeadToHead& pairing) {
        return pairing.score.match_size() > 1;
    });
    for (int bot = 0; bot < bots; ++bot) {
        if (!ranking.has(bot) && !ranking.lists_left_out) {
            continue;
        }
        Rating& rating = (ranking.has(bot) ? ratings.ranked : ratings.unranked)
                             .emplace_back(Rating{.bot = bot, .bound = links.bound(bot)});
        if (const int before = ranking.previous.empty() ? -1 : ranking.previous[bot];
            before >= 0 && links.played(bot) && links.played(before)) {
            const Contrast contrast = fit.over_mean_of(bot, {before});
            const double elo = elo_per_log_odds * fit.value(contrast);
            const bool is_rough =
                !ranking.has(bot) && links.scored_on(bot, before) && links.scored_on(before, bot);
            rating.over_previous = is_rough ? rough_interval_around(elo, contrast, spread.of(contrast))
                                            : interval_around(elo, fit, contrast, spread.of(contrast));
        }
        if (bot == anchor) {
            continue;
        }
        rating.elo = elo_per_log_odds * (fit.strength(bot) - zero);
        rating.interval = {rating.elo - widest_elo, rating.elo + widest_elo};
        if (links.played(bot)) {
            const Contrast contrast = fit.over_mean_of(bot, links.reference());
            rating.interval = ranking.has(bot)
                                  ? interval_around(rating.elo, fit, contrast, spread.of(contrast))
                                  : rough_interval_around(rating.elo, contrast, spread.of(contrast));
        }
    }
    put_in_rank_order(ratings.ranked, links, ranking);
    for (int rank = 0; rank + 1 < ranked_count; ++rank) {
        Rating& rating = ratings.ranked[rank];
        if (const int next = ratings.ranked[rank + 1].bot; links.played(rating.bot) && links.played(next)) {
            rating.lead = lead_of(fit, spread, fit.over_mean_of(rating.bot, {next}));
            rating.lead->open = !links.scored_on(next, rating.bot);
            if (!ranking.places.empty() && rating.lead->elo < 0) {
                rating.lead->chance = 1 - rating.lead->chance;
            }
        }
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
