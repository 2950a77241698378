#include "arena/contest/stored_rounds.hpp"

#include <algorithm>
#include <cassert>
#include <map>

namespace seabattle::contest {

StoredRounds::StoredRounds(const model::Plan& plan) : match_length_(plan.settings.match_length) {
    std::map<std::pair<int, int>, std::int64_t> games_between;
    std::int64_t game_count = 0;
    for (const model::Round& round : plan.rounds) {
        for (const model::Pairing& pairing : round) {
            if (pairing.games > 0) {
                std::int64_t& earlier = games_between[std::minmax(pairing.bots[0], pairing.bots[1])];
                blocks_.push_back({pairing, match_count_, game_count, earlier});
                match_count_ += matches_in(pairing, match_length_);
                game_count += pairing.games;
                earlier += pairing.games;
            }
        }
    }
}

matches::ScheduledMatch StoredRounds::match(std::int64_t id) const {
    assert(id >= 0 && id < match_count_);
    const auto block = std::ranges::upper_bound(blocks_, id, {}, &Block::first_match) - 1;
    const std::int64_t before = (id - block->first_match) * match_length_;
    return {.id = id,
            .first_game = block->first_game + before,
            .bots = block->pairing.bots,
            .offset = block->offset + before,
            .games = static_cast<int>(std::min<std::int64_t>(match_length_, block->pairing.games - before)),
            .called_off = block->pairing.left[0] || block->pairing.left[1],
            .sequel = before + match_length_ < block->pairing.games ? std::optional(id + 1) : std::nullopt};
}

}  // namespace seabattle::contest
