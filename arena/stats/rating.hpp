// A joint Bradley-Terry fit on the Elo scale. docs/internals/statistics.md gives the method.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/stats/mean.hpp"

namespace seabattle::stats {

/// No interval reaches further than this from its estimate: odds of 100,000 to 1.
inline constexpr double widest_elo = 2'000;

/// The results of bot `a` against bot `b`.
struct HeadToHead {
    int a = 0;
    int b = 0;
    std::int64_t a_wins = 0;
    std::int64_t draws = 0;
    std::int64_t b_wins = 0;
    Mean score;  ///< Of `a`; a draw is half a point.
    Mean pairs;  ///< The same score, with each pair of games as a unit.

    void add_match(std::int64_t won, std::int64_t drawn, std::int64_t lost);
    std::int64_t games() const { return a_wins + draws + b_wins; }

    /// The variance that independent pairs would give the score, as a multiple of that of independent games.
    double spread_of_pairs() const;
    Interval score_interval(double confidence = usual_confidence) const {
        return score.share_interval(spread_of_pairs(), confidence);
    }

    /// The same results, with `bot` as `a`.
    HeadToHead seen_by(int bot) const {
        return bot == a ? *this : HeadToHead{b, a, b_wins, draws, a_wins, score.rest(), pairs.rest()};
    }
};

/// Marks a rating that the results alone do not pin down.
enum class Bound {
    none,
    lower,    ///< The bot may be any amount stronger, as after a perfect score.
    upper,    ///< It may be any amount weaker.
    unlinked  ///< Nothing limits it on either side.
};

/// How far a bot is ahead of the next in rank. It may be behind where ratings do not decide the ranks.
struct Lead {
    double elo = 0;
    Interval interval;
    double chance = 0.5;  ///< Of being the stronger.
    bool open = false;    ///< The results set no upper limit.
};

struct Rating {
    int bot = 0;
    int rank = 0;  ///< From 1. Equal bots share one, and one out of the ranking has 0.
    double elo = 0;
    Interval interval;
    Bound bound = Bound::none;
    std::optional<Lead> lead;
    std::optional<Interval> over_previous;  ///< Its lead over the bot in Ranking::previous, if both played.
};

struct Ratings {
    std::vector<Rating> ranked;  ///< The strongest first; bots with no game last.
    std::vector<Rating> unranked;
    bool worst_case = false;  ///< Too few matches to measure their spread, so each counted as one game.

    /// The place of each bot in `ranked`, and after all of those in `unranked`.
    std::vector<std::size_t> ranks() const;
};

/// How bots are put in order. Each list is by bot, or empty.
struct Ranking {
    std::vector<std::string> names;  ///< Equal bots are listed by these.
    std::vector<bool> left_out;      ///< Their games inform the fit, but they take no rank.
    std::vector<int> places;         ///< If given, these decide in place of the ratings. Lower is better.
    bool lists_left_out = true;      ///< False saves the time for their intervals.
    std::vector<int> previous;       ///< The version before each, or -1.

    /// A bot with fewer games takes no part in the average, whose doubt would widen every interval.
    std::int64_t games_to_count = 0;

    bool has(int bot) const { return left_out.empty() || !left_out[bot]; }
};

/// The ratings of those in the ranking average 0, or put `anchor` at 0. Every pairing must have a game.
Ratings rate(int bots, std::span<const HeadToHead> pairings, std::optional<int> anchor = std::nullopt,
             const Ranking& ranking = {});

double elo_of_score(double score);
double score_of_elo(double elo);

}  // namespace seabattle::stats
