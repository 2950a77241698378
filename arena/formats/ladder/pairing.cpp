#include "arena/formats/ladder/pairing.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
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
                                    const std::vector<stats::HeadToHead>& pairings,
                                    std::int64_t least_games) {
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
    ranking.games_to_count = least_games;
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
                                  const std::vector<RatedBot>& rated_bots, std::int64_t least_games) {
    std::vector<int> bots;
    std::vector<int> reference;
    for (const RatedBot& rated : rated_bots) {
        bots.push_back(rated.rating.bot);
        if (rated.rating.bound == stats::Bound::none && rated.games >= least_games) {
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

/// Pairs bots one pairing at a time, and counts each as played. It numbers them by their place in bots().
class Matchmaker {
public:
    /// `least_games` are as Ranking::games_to_count.
    Matchmaker(const model::Plan& plan, const Scoreboard& board, std::int64_t least_games)
        : settings_(plan.settings),
          pairings_(rated_pairings(plan, board)),
          bots_(rated_bots_of(plan, board, pairings_, least_games)),
          uncertainty_(uncertainty_of(plan, pairings_, bots_, least_games)),
          lots_(plan.rounds.size()) {}

    std::vector<RatedBot>& bots() { return bots_; }

    /// Each gain counts as `worth` says, and one that is worth nothing is never chosen.
    std::optional<int> best_opponent(int one, const std::function<double(int other)>& worth) {
        std::vector<double> weights(bots_.size());
        std::ranges::transform(bots_, weights.begin(),
                               [](const RatedBot& rated) { return rated.wanted > 0 ? 1 : 0; });
        constexpr double unfit = std::numeric_limits<double>::lowest();
        std::vector<double> gains(bots_.size(), unfit);
        for (int other = 0; other < std::ssize(bots_); ++other) {
            if (other != one && worth(other) > 0) {
                // The lots keep newcomers, which all look alike, from going to the same few bots.
                gains[other] =
                    (1 + lots_.unit() / 10) * worth(other) *
                    uncertainty_.gain(one, other,
                                      pairing_games(settings_) * appeal(bots_[one], bots_[other], settings_),
                                      weights);
            }
        }
        const auto best = std::ranges::max_element(gains);
        return *best == unfit ? std::nullopt : std::optional(static_cast<int>(best - gains.begin()));
    }

    /// Gives the games of the pairing, which are `most` at most.
    std::int64_t pair(int first, int second, std::int64_t most) {
        RatedBot& one = bots_[first];
        RatedBot& other = bots_[second];
        const std::int64_t games = std::min(
            {pairing_games(settings_), one.wanted, other.wanted > 0 ? other.wanted : one.wanted, most});
        for (const auto& [rated, opponent] : {std::pair(&one, &other), std::pair(&other, &one)}) {
            rated->games += games;
            rated->wanted -= games;
            rated->games_against[opponent->rating.bot] += games;
        }
        uncertainty_.add(first, second, games * information(one, other));
        return games;
    }

private:
    const model::Settings& settings_;
    std::vector<stats::HeadToHead> pairings_;
    std::vector<RatedBot> bots_;
    stats::Uncertainty uncertainty_;
    Random lots_;
};

using GamesByPair = std::map<std::pair<int, int>, std::int64_t>;

model::Round round_of(const GamesByPair& games_of) {
    model::Round round;
    for (const auto& [bots, games] : games_of) {
        round.push_back({{bots.first, bots.second}, games});
    }
    return round;
}

bool has_two_players(const model::Plan& plan) {
    return std::ranges::count_if(plan.bots, &model::Entrant::plays) >= 2;
}

/// The opponent that tells most in a second. One that is far slower, or may be, is a last resort, and then
/// for one request at a time.
std::optional<int> timely_opponent(Matchmaker& matchmaker, int first,
                                   std::span<const contest::BotLoad> loads) {
    constexpr double quick_seconds = 0.05;
    const std::vector<RatedBot>& bots = matchmaker.bots();
    const contest::BotLoad& own = loads[bots[first].rating.bot];
    const auto pace = [&](int second) {
        return 1 / std::max({quick_seconds, own.game_seconds.value_or(0),
                             loads[bots[second].rating.bot].game_seconds.value_or(0)});
    };
    const std::optional<int> quick = matchmaker.best_opponent(first, [&](int second) {
        const contest::BotLoad& other = loads[bots[second].rating.bot];
        return other.game_seconds && !other.is_far_slower_than(own) ? pace(second) : 0;
    });
    return quick ? quick : matchmaker.best_opponent(first, [&](int second) {
        return own.due_against.contains(bots[second].rating.bot) ? 0 : pace(second);
    });
}

}  // namespace

model::Round next_ladder_round(const model::Plan& plan, const Scoreboard& board) {
    std::int64_t allowance = allowance_of(plan);
    if (allowance <= 0 || !has_two_players(plan)) {
        return {};
    }
    Matchmaker matchmaker(plan, board, 0);
    const std::vector<RatedBot>& bots = matchmaker.bots();
    // A newcomer must not lose its allowance to bots that have slipped just past the precision.
    const auto is_far_off = [precision = precision_of(plan.settings)](const RatedBot& one) {
        return one.wanted > 0 && one.width() > 1.1 * precision;
    };
    const bool any_far_off = std::ranges::any_of(bots, is_far_off);

    GamesByPair games_of;
    for (bool has_paired = true; std::exchange(has_paired, false);) {
        for (int first = 0; first < std::ssize(bots) && allowance > 0; ++first) {
            if (bots[first].wanted > 0 && (!any_far_off || is_far_off(bots[first]))) {
                const int second = *matchmaker.best_opponent(first, [](int /*other*/) { return 1; });
                const std::int64_t games = matchmaker.pair(first, second, allowance);
                games_of[std::minmax(bots[first].rating.bot, bots[second].rating.bot)] += games;
                allowance -= games;
                has_paired = true;
            }
        }
    }
    return round_of(games_of);
}

// It needs no allowance, as a bot asks for no more than `Settings::games` in all its life.
model::Round ladder_pairings_for(const model::Plan& plan, const Scoreboard& board,
                                 std::span<const contest::BotLoad> loads) {
    constexpr int most_pairings_at_once = 25;
    if ((plan.complete && allowance_of(plan) <= 0) || !has_two_players(plan)) {
        return {};
    }
    Matchmaker matchmaker(plan, board, games_to_count(plan.settings));
    std::vector<RatedBot>& bots = matchmaker.bots();
    for (RatedBot& rated : bots) {
        rated.wanted = loads[rated.rating.bot].is_free ? rated.wanted : 0;
    }
    GamesByPair games_of;
    for (int pairing = 0; pairing < most_pairings_at_once; ++pairing) {
        for (int first = 0; first < std::ssize(bots); ++first) {
            if (const std::optional<int> second =
                    bots[first].wanted > 0 ? timely_opponent(matchmaker, first, loads) : std::nullopt) {
                games_of[{bots[first].rating.bot, bots[*second].rating.bot}] +=
                    matchmaker.pair(first, *second, model::max_games);
            }
        }
    }
    return round_of(games_of);
}

std::int64_t games_to_count(const model::Settings& settings) {
    constexpr double half_width_of_one_game = 680;  // In Elo, between equals.
    const double games = std::pow(half_width_of_one_game / (2 * precision_of(settings)), 2);
    return static_cast<std::int64_t>(std::min<double>(settings.games, games));
}

}  // namespace seabattle::formats
