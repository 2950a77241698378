// The results that a format pairs from: those of each two bots, in each round and in all.
#pragma once

#include <map>
#include <vector>

#include "arena/formats/rounds/results.hpp"
#include "arena/model/match_record.hpp"

namespace seabattle::formats {

struct Totals {
    stats::HeadToHead results;
    std::int64_t games = 0;  ///< Also those that both forfeited.
};

/// The lesser bot comes first, in the key and in the results.
using TotalsByPair = std::map<std::pair<int, int>, Totals>;

/// Is fed matches in any order. Every `plan` is the tournament's as it stands, and has the match's round.
class Scoreboard {
public:
    void add(const model::Plan& plan, const model::MatchRecord& match);

    const TotalsByPair& totals() const { return totals_; }

    /// With `bots[0]` as `a`.
    Totals between(std::array<int, 2> bots) const;

    /// One for each two bots, or bye, in the order of the round. A drawn one has no winner.
    std::vector<PairingResult> pairings(const model::Plan& plan, std::size_t round) const;

private:
    std::vector<std::int64_t> first_matches_;  ///< By round.
    std::vector<TotalsByPair> rounds_;
    TotalsByPair totals_;
};

}  // namespace seabattle::formats
