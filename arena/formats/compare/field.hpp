// How A and B have done against the same opponents, match beside match.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::formats {

/// A few matches may agree by chance, so its interval is never narrower than if games were independent.
class PairedMean {
public:
    void add_match(std::span<const double> games);

    std::int64_t matches() const { return by_match_.matches(); }
    std::optional<double> value() const { return by_match_.value(); }

    /// Within those ends, and all of that with fewer than two matches.
    stats::Interval interval(stats::Interval ends) const;

    /// 0 with fewer than two matches.
    double standard_error() const;

private:
    stats::Mean by_match_;
    stats::Mean by_game_;
};

struct AgainstOne {
    std::array<stats::Mean, 2> scores;  ///< Of A and of B.
    PairedMean difference;

    stats::Interval interval() const { return difference.interval({-1, 1}); }
};

class FieldScores {
public:
    explicit FieldScores(int opponents) : against_(opponents) {}

    /// Takes matches in the order of a FieldSchedule. After each of B's, it gives A's share of the two: a
    /// half, and half of A's score less B's.
    std::optional<double> add(const model::MatchRecord& match);

    bool is_between_rounds() const { return shares_.matches() % std::ssize(against_) == 0; }
    const std::vector<AgainstOne>& against() const { return against_; }
    const PairedMean& shares() const { return shares_; }

    /// How many pairs of games A has done two points worse in, and so on to two points better.
    const std::array<std::int64_t, 5>& pairs() const { return pairs_; }

    /// Twice the Elo of A's share: the lead that makes that difference against an opponent between the two.
    stats::Lead lead() const;

private:
    std::vector<AgainstOne> against_;
    std::vector<int> halves_of_a_;  ///< By game of its last match.
    PairedMean shares_;
    std::array<std::int64_t, 5> pairs_{};
};

}  // namespace seabattle::formats
