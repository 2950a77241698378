// Which ratings the results pin down. A bot is held below another only by a chain of points lost to it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "arena/stats/rating.hpp"

namespace seabattle::stats {

class Links {
public:
    Links(int bots, std::span<const HeadToHead> pairings, std::optional<int> anchor, const Ranking& ranking);

    /// Whether `bot` took a point from `other`, or from a bot that did, and so on.
    bool scored_on(int bot, int other) const { return scored_on_[bot][other]; }

    bool played(int bot) const { return scored_[bot] || conceded_[bot]; }
    Bound bound(int bot) const;

    /// The bots that intervals are measured against: the anchor, or else the most ranked bots whose ratings
    /// all limit each other, or else all that played.
    const std::vector<int>& reference() const { return reference_; }

private:
    std::vector<std::vector<bool>> scored_on_;
    std::vector<bool> scored_;
    std::vector<bool> conceded_;
    std::optional<int> core_;  ///< The anchor, or any bot of that largest group.
    std::vector<int> reference_;
};

}  // namespace seabattle::stats
