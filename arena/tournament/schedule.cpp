#include "arena/tournament/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::tournament {

Schedule::Schedule(const store::Plan& plan)
    : match_length_(plan.settings.match_length), gauntlet_(plan.settings.gauntlet) {
    for (const store::Stage& stage : plan.stages) {
        const std::int64_t pairings = pairings_among(stage.bots_to) - pairings_among(stage.bots_from);
        const std::int64_t games = stage.games_to - stage.games_from;
        blocks_.push_back({stage, pairings, match_count_, game_count_});
        match_count_ += pairings * ((games + match_length_ - 1) / match_length_);
        game_count_ += pairings * games;
    }
}

std::int64_t Schedule::pairings_among(int bots) const {
    if (gauntlet_) {
        return bots > *gauntlet_ ? bots - 1 : 0;
    }
    return static_cast<std::int64_t>(bots) * (bots - 1) / 2;
}

// Pairings are numbered by their later bot, so a new bot's come after all the old ones.
std::array<int, 2> Schedule::pairing(std::int64_t number) const {
    if (gauntlet_) {
        return {*gauntlet_, static_cast<int>(number < *gauntlet_ ? number : number + 1)};
    }
    int later = static_cast<int>(std::sqrt(2 * static_cast<double>(number)));
    while (pairings_among(later + 1) <= number) {
        ++later;
    }
    return {static_cast<int>(number - pairings_among(later)), later};
}

ScheduledMatch Schedule::match(std::int64_t id) const {
    const auto block = std::ranges::upper_bound(blocks_, id, {}, &Block::first_match) - 1;
    const std::int64_t games_before = (id - block->first_match) / block->pairings * match_length_;
    const std::int64_t place = (id - block->first_match) % block->pairings;
    const std::int64_t offset = block->stage.games_from + games_before;
    const int games = static_cast<int>(std::min<std::int64_t>(match_length_, block->stage.games_to - offset));
    return {.id = id,
            .first_game = block->first_game + games_before * block->pairings + place * games,
            .bots = pairing(pairings_among(block->stage.bots_from) + place),
            .offset = offset,
            .games = games,
            .stage = static_cast<int>(block - blocks_.begin())};
}

Schedule::Share Schedule::share(const std::optional<store::Shard>& shard) const {
    const store::Shard part = shard.value_or(store::Shard());
    const auto boundary = [&](int index) {
        return static_cast<std::int64_t>(static_cast<__int128_t>(match_count_) * index / part.count);
    };
    const auto games_before = [&](std::int64_t id) {
        return id == match_count_ ? game_count_ : match(id).first_game;
    };
    const std::int64_t from = boundary(part.index);
    const std::int64_t to = boundary(part.index + 1);
    return {from, to, games_before(to) - games_before(from)};
}

}  // namespace seabattle::tournament
