// Is A stronger than B? A sequential test whose sampling unit is the match.
#pragma once

#include <array>
#include <cstdint>

#include "arena/formats/compare/field.hpp"
#include "arena/formats/compare/sprt.hpp"
#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::formats {

struct Comparison {
    double elo0 = 0;
    double elo1 = 10;
    double alpha = 0.05;
    double beta = 0.05;
    std::optional<double> precision;  ///< In Elo; replaces the SPRT.
    bool require = false;
    std::optional<std::int64_t> max_forfeits;  ///< For each bot.

    /// The part of each error rate that is staked on a large difference.
    double bold_share = 0.02;

    int opponents = 0;  ///< If there are any, A and B play those, and not each other.
};

/// With a precision in place of the SPRT, `h1` means that the interval lies above 0, and `h0` below.
enum class Verdict { undecided, h0, h1 };

struct ComparisonResult {
    Comparison settings;
    std::int64_t games = 0;
    std::int64_t matches = 0;
    double elo = 0;  ///< Of A over B.
    double elo_low = 0;
    double elo_high = 0;
    bool perfect = false;                    ///< One bot took every point, so `elo` is only a bound.
    double los = 0.5;                        ///< The chance that A is the stronger.
    std::array<std::int64_t, 5> pairs{};     ///< From two losses to two wins for A.
    std::array<std::int64_t, 2> forfeits{};  ///< Of A and of B.
    std::vector<AgainstOne> against;
    double llr = 0;
    stats::Interval bounds;  ///< The SPRT stops when `llr` leaves these.
    bool finished = false;
    Verdict verdict = Verdict::undecided;

    bool forfeits_too_often(int bot) const {
        return settings.max_forfeits && forfeits[bot] > *settings.max_forfeits;
    }
};

class ComparisonTest {
public:
    ComparisonTest(const Comparison& settings, int match_length);

    /// Takes matches in schedule order, with A as entrant 0. Ignores those that come after the finish,
    /// which is always at the end of a match of full length.
    void add(const model::MatchRecord& match);

    bool finished() const { return finished_; }
    ComparisonResult result() const;

private:
    /// Each gives A's score, if that adds a unit to the sample.
    std::optional<double> add_between_the_two(const model::MatchRecord& match);
    std::optional<double> add_against_field(const model::MatchRecord& match);

    stats::Lead lead() const;
    std::int64_t units() const { return field_ ? field_->shares().matches() : results_.score.matches(); }

    /// The SPRT's ratio and that of the bold bets, which is 0 until they are ahead.
    std::array<double, 2> evidence() const;

    Comparison settings_;
    int match_length_;
    stats::HeadToHead results_{.a = 0, .b = 1};
    std::optional<FieldScores> field_;
    std::int64_t games_ = 0;
    std::int64_t matches_ = 0;
    ScoreCounts matches_by_score_;
    std::array<std::int64_t, 5> pairs_{};
    std::array<std::int64_t, 2> forfeits_{};
    bool finished_ = false;
};

}  // namespace seabattle::formats
