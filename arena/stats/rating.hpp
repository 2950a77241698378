// A joint Bradley-Terry fit on the Elo scale. docs/statistics.md gives the method.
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
struct Pairing {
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
    Interval score_interval() const { return score.share_interval(spread_of_pairs()); }
};

/// Marks a rating that the results alone do not pin down.
enum class Bound {
    none,
    lower,    ///< The bot may be any amount stronger, as after a perfect score.
    upper,    ///< It may be any amount weaker.
    unlinked  ///< Nothing limits it on either side.
};

/// How far a bot is ahead of the next in rank.
struct Lead {
    double elo = 0;
    Interval interval;
    double chance = 0.5;  ///< Of being the stronger.
    bool open = false;    ///< The results set no upper limit.
};

struct Rating {
    int bot = 0;
    int rank = 0;  ///< From 1. Equal bots share one.
    double elo = 0;
    Interval interval;
    Bound bound = Bound::none;
    std::optional<Lead> lead;
};

struct Ratings {
    std::vector<Rating> ranked;  ///< The strongest first; bots with no game last.
    bool worst_case = false;     ///< Too few matches to measure their spread, so each counted as one game.

    /// The place of each bot in `ranked`.
    std::vector<std::size_t> ranks() const;
};

/// Ratings average 0, or put `anchor` at 0. Every pairing must have a game. Equal bots are listed by `names`.
Ratings rate(int bots, std::span<const Pairing> pairings, std::optional<int> anchor = std::nullopt,
             std::span<const std::string> names = {});

double elo_of_score(double score);
double score_of_elo(double elo);

}  // namespace seabattle::stats
