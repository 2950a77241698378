#include "arena/pairing/pairer.hpp"

#include <algorithm>

#include "arena/pairing/round_robin.hpp"
#include "arena/pairing/stored_rounds.hpp"

namespace seabattle::pairing {

std::int64_t Share::missing_from(std::span<const std::int64_t> ids) const {
    return to - from - (std::ranges::lower_bound(ids, to) - std::ranges::lower_bound(ids, from));
}

Share Pairer::share(const std::optional<model::Shard>& shard) const {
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

Pairer::Remainder Pairer::remainder(const model::Plan& plan, const Share& share,
                                    std::span<const std::int64_t> ids) const {
    Remainder remainder{share.missing_from(ids)};
    // A round robin may be too long to go through.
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

std::unique_ptr<Pairer> pairer_for(const model::Plan& plan) {
    if (plan.settings.system != model::System::round_robin) {
        return std::make_unique<StoredRounds>(plan);
    }
    return std::make_unique<RoundRobin>(plan);
}

}  // namespace seabattle::pairing
