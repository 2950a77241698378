#include "arena/pairing/pairer.hpp"

#include <algorithm>

#include "arena/pairing/round_robin.hpp"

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

std::unique_ptr<Pairer> pairer_for(const model::Plan& plan) {
    return std::make_unique<RoundRobin>(plan);
}

}  // namespace seabattle::pairing
