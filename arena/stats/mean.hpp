// Means whose sampling unit is the match, as games within one are not independent when bots learn.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace seabattle::stats {

/// No test that rests on the law of large numbers stops before this many matches.
inline constexpr int least_matches = 20;

inline constexpr double usual_confidence = 0.95;

struct Interval {
    double low = 0;
    double high = 0;

    double half_width() const { return (high - low) / 2; }
};

/// The sum of parts over the sum of wholes, with one term of each for a match.
class Mean {
public:
    /// A match with a `whole` of 0 observed nothing, and is left out.
    void add_match(double part, double whole);

    std::int64_t matches() const { return matches_; }
    double part() const { return part_; }
    double whole() const { return whole_; }
    std::optional<double> value() const;

    /// The mean of what the parts leave of the wholes, such as the opponent's score.
    Mean rest() const;

    /// The sum over matches of (part - value * whole)^2.
    double squared_residuals() const;

    /// The size of the match that a random observation belongs to.
    double match_size() const { return whole_squares_ / whole_; }

    /// Each gives nothing with fewer than two matches.
    std::optional<double> standard_error() const;
    std::optional<Interval> interval(double confidence = usual_confidence) const;

    /// For a share: Wilson's interval, which stays within 0 and 1. It is never narrower than if the variance
    /// were `least_spread` times that of independent observations. With one match, that counts as one of
    /// them.
    Interval share_interval(double least_spread = 1, double confidence = usual_confidence) const;

private:
    std::int64_t matches_ = 0;
    double part_ = 0;
    double whole_ = 0;
    double part_squares_ = 0;
    double whole_squares_ = 0;
    double products_ = 0;
};

/// A Mean at each step. A curve that ends early keeps its last value.
class Curve {
public:
    void add_game(std::span<const int> values);
    void end_match();

    const std::vector<Mean>& steps() const { return steps_; }

private:
    std::vector<Mean> steps_;
    Mean last_values_;  ///< What a step beyond every curve so far would hold.
    std::vector<std::int64_t> match_sums_;
    std::int64_t match_last_values_ = 0;
    std::int64_t match_games_ = 0;
};

}  // namespace seabattle::stats
