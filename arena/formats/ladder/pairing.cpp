#include "arena/formats/ladder/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "arena/formats/ladder/options.hpp"
#include "arena/stats/summary.hpp"
#include "arena/stats/uncertainty.hpp"
#include "protocol/random.hpp"

namespace seabattle::formats {
namespace {

/// Until a bot has met this many others, even a far stronger or weaker one is worth a pairing. That is what
/// shows bots that beat each other in a circle.
constexpr int least_opponents = 8;

struct RatedBot {
    stats::Rating rating;
    std::int64_t games = 0;
    std::int64_t wanted = 0;                    ///< In this round.
    std::map<int, std::int64_t> games_against;  ///< By each bot that it has met, and that still plays.

    double width() const { return rating.interval.half_width(); }
};

/// At least two matches, as the spread between the matches of a pairing is what intervals are made from.
std::int64_t pairing_games(const model::Settings& settings) {
    constexpr int least_games = 40;
    return static_cast<std::int64_t>(settings.match_length) *
           std::max(2, (least_games + settings.match_length - 1) / settings.match_length);
}

/// Half of what its interval says that it lacks, and no more than it has had, as both figures are rough.
std::int64_t games_wanted(const RatedBot& rated, const model::Settings& settings, double precision) {
    if (rated.width() <= precision) {
        return 0;
    }
    const double lacking = rated.games * (std::pow(rated.width() / precision, 2) - 1);
    const std::int64_t pairing = pairing_games(settings);
    const double games = rated.games == 0 ? 2.0 * pairing : std::min<double>(lacking / 2, rated.games);
    return std::clamp<std::int64_t>(settings.games - rated.games, 0,
                                    pairing * std::max<std::int64_t>(1, std::llround(games / pairing)));
}

std::vector<stats::HeadToHead> rated_pairings(const model::Plan& plan, const Scoreboard& board) {
    std::vector<stats::HeadToHead> pairings;
    for (const auto& [bots, total] : board.totals()) {
        if (total.results.games() > 0 && !plan.is_void({bots.first, bots.second})) {
            pairings.push_back(total.results);
        }
    }
    return pairings;
}

/// The bots that play, the least known first.
std::vector<RatedBot> rated_bots_of(const model::Plan& plan, const Scoreboard& board,
                                    const std::vector<stats::HeadToHead>& pairings) {
    const double precision = precision_of(plan.settings);
    std::vector<RatedBot> all(plan.bots.size());
    for (const auto& [bots, total] : board.totals()) {
        for (const auto& [bot, other] : {bots, std::pair(bots.second, bots.first)}) {
            all[bot].games += plan.bots[other].voided ? 0 : total.games;
            if (plan.bots[other].plays()) {
                all[bot].games_against[other] = total.games;
            }
        }
    }
    stats::Ranking ranking = stats::ranking_of(plan);
    ranking.lists_left_out = false;
    std::vector<RatedBot> rated_bots;
    for (const stats::Rating& rating :
         stats::rate(static_cast<int>(all.size()), pairings, stats::anchor_of(plan), ranking).ranked) {
        if (plan.bots[rating.bot].plays()) {
            RatedBot& rated = rated_bots.emplace_back(std::move(all[rating.bot]));
            rated.rating = rating;
            rated.wanted = games_wanted(rated, plan.settings, precision);
        }
    }
    std::ranges::stable_sort(rated_bots, std::greater(), &RatedBot::width);
    return rated_bots;
}

stats::Uncertainty uncertainty_of(const model::Plan& plan, const std::vector<stats::HeadToHead>& pairings,
                                  const std::vector<RatedBot>& rated_bots) {
    std::vector<int> bots;
    std::vector<int> reference;
    for (const RatedBot& rated : rated_bots) {
        bots.push_back(rated.rating.bot);
        if (rated.rating.bound == stats::Bound::none) {
            reference.push_back(rated.rating.bot);
        }
    }
    const std::optional<int> anchor = stats::anchor_of(plan);
    return {static_cast<int>(plan.bots.size()), pairings, bots,
            anchor              ? std::vector{*anchor}
            : reference.empty() ? bots
                                : reference};
}

/// Of one game. It tells most between equals, and a gap counts for less the less sure it is.
double information(const RatedBot& one, const RatedBot& other) {
    const double doubt = std::hypot(1, one.width() / 400, other.width() / 400);
    const double score = stats::score_of_elo((one.rating.elo - other.rating.elo) / doubt);
    return score * (1 - score);
}

/// The same, but a new opponent is preferred to an old one.
double appeal(const RatedBot& one, const RatedBot& other, const model::Settings& settings) {
    const auto met = one.games_against.find(other.rating.bot);
    if (met != one.games_against.end()) {
        return information(one, other) /
               std::sqrt(1 + static_cast<double>(met->second) / pairing_games(settings));
    }
    return std::max(information(one, other), one.games_against.size() < least_opponents ? 0.15 : 0);
}

int best_opponent(const std::vector<RatedBot>& rated_bots, int one, const stats::Uncertainty& uncertainty,
                  const model::Settings& settings, Random& lots) {
    std::vector<double> weights(rated_bots.size());
    std::ranges::transform(rated_bots, weights.begin(),
                           [](const RatedBot& rated) { return rated.wanted > 0 ? 1 : 0; });
    std::vector<double> gains(rated_bots.size(), -1);
    for (int other = 0; other < std::ssize(rated_bots); ++other) {
        if (other != one) {
            // The lots keep newcomers, which all look alike, from going to the same few bots.
            gains[other] =
                (1 + lots.unit() / 10) *
                uncertainty.gain(
                    one, other,
                    pairing_games(settings) * appeal(rated_bots[one], rated_bots[other], settings), weights);
        }
    }
    return static_cast<int>(std::ranges::max_element(gains) - gains.begin());
}

}  // namespace

model::Round next_ladder_round(const model::Plan& plan, const Scoreboard& board, RoundLength length) {
    const model::Settings& settings = plan.settings;
    const double precision = precision_of(settings);
    std::int64_t allowance = allowance_of(plan);
    if (allowance <= 0 || std::ranges::count_if(plan.bots, &model::Entrant::plays) < 2) {
        return {};
    }
    const std::vector<stats::HeadToHead> pairings = rated_pairings(plan, board);
    std::vector<RatedBot> rated_bots = rated_bots_of(plan, board, pairings);
    stats::Uncertainty uncertainty = uncertainty_of(plan, pairings, rated_bots);
    // A newcomer must not lose its allowance to bots that have slipped just past the precision.
    const auto is_far_off = [&](const RatedBot& one) {
        return one.wanted > 0 && one.width() > 1.1 * precision;
    };
    const bool any_far_off = std::ranges::any_of(rated_bots, is_far_off);

    Random lots(plan.rounds.size());
    std::map<std::pair<int, int>, std::int64_t> games_of;
    for (bool has_paired = true; std::exchange(has_paired, false);) {
        for (int first = 0; first < std::ssize(rated_bots) && allowance > 0; ++first) {
            RatedBot& one = rated_bots[first];
            if (one.wanted <= 0 || (any_far_off && !is_far_off(one))) {
                continue;
            }
            const int second = best_opponent(rated_bots, first, uncertainty, settings, lots);
            RatedBot& other = rated_bots[second];
            const std::int64_t games = std::min({pairing_games(settings), one.wanted,
                                                 other.wanted > 0 ? other.wanted : one.wanted, allowance});
            for (const auto& [rated, opponent] : {std::pair(&one, &other), std::pair(&other, &one)}) {
                rated->games += games;
                rated->wanted -= games;
                rated->games_against[opponent->rating.bot] += games;
            }
            uncertainty.add(first, second, games * information(one, other));
            games_of[std::minmax(one.rating.bot, other.rating.bot)] += games;
            allowance -= games;
            has_paired = length == RoundLength::full;
        }
    }
    model::Round round;
    for (const auto& [bots, games] : games_of) {
        round.push_back({{bots.first, bots.second}, games});
    }
    return round;
}

}  // namespace seabattle::formats
