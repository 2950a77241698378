// Strength as a function of one setting, fitted to matches between settings, and against other bots.
//
// The curve is straight between its knots, which lie closer where it is steep. A prior keeps it from bending
// more than the games show. docs/internals/statistics.md has the method.
#pragma once

#include <span>
#include <vector>

#include "protocol/random.hpp"

namespace seabattle::stats {

/// A setting, as a share of the range from 0 to 1, or else one of the other bots.
struct CurvePlayer {
    double share = 0;
    int other = -1;

    friend auto operator<=>(const CurvePlayer&, const CurvePlayer&) = default;
};

struct CurvePair {
    CurvePlayer a;
    CurvePlayer b;

    friend auto operator<=>(const CurvePair&, const CurvePair&) = default;
};

struct CurveMatch {
    CurvePair players;
    int games = 0;
    double points = 0;  ///< Of `a`.
};

/// One curve that the games allow, in Elo above the lowest setting.
struct CurveShape {
    std::vector<double> knots;
    std::vector<double> elos;  ///< Of the knots, and then of the other bots.

    double elo(CurvePlayer player) const;
};

class StrengthCurve {
public:
    /// A range of whole numbers has so many `steps`, and a real one a fine grid of them.
    StrengthCurve(std::span<const CurveMatch> matches, int others, double steps);

    const CurveShape& best() const { return best_; }

    /// Of the difference between the two, in Elo.
    double standard_error(CurvePair pair) const;

    /// From the posterior.
    std::vector<CurveShape> draws(int count, Random random) const;

    struct Question {
        CurvePair difference;
        double weight = 1;
    };

    /// The `count` matches of so many games, between any of `players`, that would lower the questions'
    /// variances the most.
    std::vector<CurvePair> most_telling(std::span<const CurvePlayer> players,
                                        std::span<const Question> questions, int count, int games) const;

private:
    void fit(std::span<const CurveMatch> matches);
    bool split_steep_parts(double steps);

    CurveShape best_;
    std::vector<double> covariance_;  ///< Of `best_.elos`, row by row.
    double dispersion_ = 1;           ///< How much more matches vary than independent games would.
};

}  // namespace seabattle::stats
