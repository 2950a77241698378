// How far the tuning of a bot's parameters has got: the search, and then the test of its answer.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "arena/stats/mean.hpp"
#include "arena/tools/parameters/parameter.hpp"
#include "arena/tools/tune/spsa.hpp"

namespace seabattle::tools {

enum class Aim { shots, hiding, score };

/// How a budget of games is spent. Every match has `match_length` games.
struct TuningSchedule {
    /// Nothing if the games are too few for a search and a test.
    static std::optional<TuningSchedule> within(std::int64_t games, int match_length, int parameters);

    std::int64_t matches_in_a_step() const { return 2 * probes * repeats; }
    std::int64_t games() const { return (steps * matches_in_a_step() + 2 * test_matches) * match_length; }

    int match_length = 0;
    int steps = 0;
    std::int64_t probes = 0;        ///< In each step.
    std::int64_t repeats = 0;       ///< Matches at each end of a probe.
    std::int64_t test_matches = 0;  ///< For the start, and as many for the best.
};

/// What a trial of one parameter's values has shown, two at a time on the same games.
struct Effect {
    std::int64_t games = 0;  ///< With each of the two.
    std::int64_t games_changed = 0;
    std::vector<double> differences;  ///< By match: the result at the high end, less that at the low.

    bool is_idle() const { return games_changed == 0; }
    stats::Mean difference() const;
};

struct Tuning {
    std::string seed;
    Aim aim = Aim::shots;
    std::string bot_hash;               ///< Of the code and commands of all that play.
    std::vector<Parameter> parameters;  ///< Each with its start and its kind.
    TuningSchedule schedule;
    Spsa search;
    std::vector<double> luck_products;  ///< RunningControls::products().
    std::vector<std::array<double, 2>>
        tested;  ///< For each match of the test, the means of the start and the best.
    std::int64_t forfeits = 0;
    std::vector<Effect> effects;  ///< By parameter, once they have been tried.

    bool is_idle() const { return !effects.empty() && std::ranges::all_of(effects, &Effect::is_idle); }

    bool is_searching() const { return search.step < search.steps; }
    bool is_complete() const { return std::ssize(tested) == schedule.test_matches; }
    std::int64_t games_played() const;

    /// 1 where more is better, and otherwise -1.
    double sign() const { return aim == Aim::shots ? -1 : 1; }

    std::vector<double> values_at(const UnitPoint& point) const;
    std::vector<double> start() const;

    /// An idle parameter keeps its start.
    std::vector<double> best() const;

    /// Of the test so far. The gain is positive where the best is the better.
    stats::Mean result(bool of_best) const;
    stats::Mean gain() const;
};

}  // namespace seabattle::tools
