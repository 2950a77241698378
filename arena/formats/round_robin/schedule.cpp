#include "arena/formats/round_robin/schedule.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace seabattle::formats {

RoundRobinSchedule::RoundRobinSchedule(const model::Plan& plan, std::optional<int> gauntlet)
    : match_length_(plan.settings.match_length), gauntlet_(gauntlet) {
    std::int64_t game_count = 0;
    for (const model::Stage& stage : plan.stages) {
        const std::int64_t pairings = pairings_among(stage.bots_to) - pairings_among(stage.bots_from);
        const std::int64_t games = stage.games_to - stage.games_from;
        blocks_.push_back({stage, pairings, match_count_, game_count});
        match_count_ += pairings * ((games + match_length_ - 1) / match_length_);
        game_count += pairings * games;
    }
}

std::int64_t RoundRobinSchedule::pairings_among(int bots) const {
    if (gauntlet_) {
        return bots > *gauntlet_ ? bots - 1 : 0;
    }
    return static_cast<std::int64_t>(bots) * (bots - 1) / 2;
}

// Pairings are numbered by their later bot, so a new bot's come after all the old ones.
std::array<int, 2> RoundRobinSchedule::pairing(std::int64_t number) const {
    if (gauntlet_) {
        return {*gauntlet_, static_cast<int>(number < *gauntlet_ ? number : number + 1)};
    }
    int later = static_cast<int>(std::sqrt(2 * static_cast<double>(number)));
    while (pairings_among(later + 1) <= number) {
        ++later;
    }
    return {static_cast<int>(number - pairings_among(later)), later};
}

matches::ScheduledMatch RoundRobinSchedule::match(std::int64_t id) const {
    assert(id >= 0 && id < match_count_);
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
            .stage = static_cast<int>(block - blocks_.begin()),
            .sequel =
                offset + games < block->stage.games_to ? std::optional(id + block->pairings) : std::nullopt};
}

}  // namespace seabattle::formats
