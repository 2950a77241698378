#include "arena/matches/schedule.hpp"

#include <algorithm>

namespace seabattle::matches {

std::int64_t Share::missing_from(std::span<const std::int64_t> ids) const {
    return to - from - (std::ranges::lower_bound(ids, to) - std::ranges::lower_bound(ids, from));
}

Share Schedule::share(const std::optional<model::Shard>& shard) const {
    const model::Shard part = shard.value_or(model::Shard());
    const auto boundary = [&](int index) {
        return static_cast<std::int64_t>(static_cast<__int128_t>(match_count()) * index / part.count);
    };
    const std::int64_t from = boundary(part.index);
    const std::int64_t to = boundary(part.index + 1);
    if (from == to) {
        return {from, to, 0};
    }
    const ScheduledMatch last = match(to - 1);
    return {from, to, last.first_game + last.games - match(from).first_game};
}

Schedule::Remainder Schedule::remainder(const model::Plan& plan, const Share& share,
                                        std::span<const std::int64_t> ids) const {
    Remainder remainder{share.missing_from(ids)};
    // A schedule that is worked out, and not stored, may be too long to go through.
    if (plan.rounds.empty() && std::ranges::all_of(plan.bots, &model::Entrant::plays)) {
        return remainder;
    }
    for (std::int64_t id = share.from; id < share.to; ++id) {
        if (const ScheduledMatch one = match(id); !one.is_due(plan) && !std::ranges::binary_search(ids, id)) {
            --remainder.matches;
            remainder.games_not_due += one.games;
        }
    }
    return remainder;
}

}  // namespace seabattle::matches
