#include "arena/stats/links.hpp"

namespace seabattle::stats {

namespace {

std::vector<bool> reachable_from(int start, const std::vector<std::vector<int>>& edges) {
    std::vector<bool> reached(edges.size());
    reached[start] = true;
    for (std::vector<int> waiting{start}; !waiting.empty();) {
        const int bot = waiting.back();
        waiting.pop_back();
        for (const int other : edges[bot]) {
            if (!reached[other]) {
                reached[other] = true;
                waiting.push_back(other);
            }
        }
    }
    return reached;
}

}  // namespace

Links::Links(int bots, std::span<const HeadToHead> pairings, std::optional<int> anchor,
             const Ranking& ranking)
    : scored_(bots), conceded_(bots) {
    std::vector<std::vector<int>> edges(bots);
    const auto link = [&](int scorer, int other, std::int64_t games) {
        if (games > 0) {
            edges[scorer].push_back(other);
            scored_[scorer] = true;
            conceded_[other] = true;
        }
    };
    for (const HeadToHead& pairing : pairings) {
        link(pairing.a, pairing.b, pairing.a_wins + pairing.draws);
        link(pairing.b, pairing.a, pairing.b_wins + pairing.draws);
    }
    for (int bot = 0; bot < bots; ++bot) {
        scored_on_.push_back(reachable_from(bot, edges));
    }
    if (anchor) {
        core_ = anchor;
        reference_ = {*anchor};
        return;
    }
    for (int bot = 0; bot < bots; ++bot) {
        std::vector<int> group;
        for (int other = 0; other < bots; ++other) {
            if (ranking.has(other) && scored_on(bot, other) && scored_on(other, bot)) {
                group.push_back(other);
            }
        }
        if (group.size() > 1 && group.size() > reference_.size()) {
            core_ = bot;
            reference_ = group;
        }
    }
    for (int bot = 0; bot < bots && !core_; ++bot) {
        if (played(bot)) {
            reference_.push_back(bot);
        }
    }
}

Bound Links::bound(int bot) const {
    const bool has_floor = core_ ? scored_on(bot, *core_) : scored_[bot] && !conceded_[bot];
    const bool has_ceiling = core_ ? scored_on(*core_, bot) : conceded_[bot] && !scored_[bot];
    if (has_floor) {
        return has_ceiling ? Bound::none : Bound::lower;
    }
    return has_ceiling ? Bound::upper : Bound::unlinked;
}

}  // namespace seabattle::stats
