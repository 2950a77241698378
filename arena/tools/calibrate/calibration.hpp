// A bot's strength along one knob: what is wanted of it, and the matches that have been played to find that.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/stats/strength_curve.hpp"
#include "arena/tools/parameters/parameter.hpp"

namespace seabattle::tools {

inline constexpr int most_levels = 21;

/// One more round then tests the answer.
inline constexpr int curve_rounds = 20;

struct CalibrationGoal {
    std::optional<int> levels;
    std::optional<double> step;  ///< A score above a half.
    bool has_match = false;      ///< The first of the other bots is to be matched.

    bool wants_levels() const { return levels || step; }

    std::int64_t usual_games() const;
};

struct Calibration {
    std::string seed;
    std::string rules;  ///< Their name.
    std::string bot_hash;
    Parameter knob;  ///< With its kind.
    CalibrationGoal goal;
    std::vector<std::string> others;  ///< The bot to match, if any, and then the built-in levels that play.
    int match_length = 0;
    int match_budget = 0;

    std::vector<stats::CurveMatch> matches;
    int rounds_ended = 0;
    int matches_settled = 0;  ///< Those of the rounds that have ended.
    int curve_matches = 0;    ///< Those before the last round, which tests the answer on fresh games.
    bool is_complete = false;
    std::int64_t forfeits = 0;   ///< The games that the bot has forfeited, in either seat.
    std::vector<double> broken;  ///< Its setting in each match that it forfeited from end to end.

    std::int64_t games_played() const { return std::ssize(matches) * match_length; }

    /// Of the rounds that have ended, but for the test.
    stats::StrengthCurve curve() const;

    /// The nearest share that the bot can be given.
    double settable(double share) const { return knob.share_of(knob.value_at(share)); }

    /// The pairs of the next round. They follow from the rounds before it alone.
    std::vector<stats::CurvePair> next_round() const;

    /// Once `matches` has those of next_round().
    void end_round();
};

}  // namespace seabattle::tools
