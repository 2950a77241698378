#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "arena/store/records.hpp"

namespace seabattle::tournament {

struct ScheduledMatch {
    std::int64_t id = 0;
    std::int64_t first_game = 0;  ///< The id of its first game.
    std::array<int, 2> bots{};
    std::int64_t offset = 0;  ///< How many of the pairing's games come before it.
    int games = 0;
    int stage = 0;
};

/// Works out any match from its id. Within a stage every pairing plays its first match, then every pairing
/// its second, and so on, so that a partial leaderboard is fair.
class Schedule {
public:
    explicit Schedule(const store::Plan& plan);

    std::int64_t match_count() const { return match_count_; }
    ScheduledMatch match(std::int64_t id) const;

    /// The match ids [from, to) that are this folder's to play: all of them, or a shard's share.
    struct Share {
        std::int64_t from = 0;
        std::int64_t to = 0;
        std::int64_t games = 0;
    };
    Share share(const std::optional<store::Shard>& shard) const;

private:
    struct Block {
        store::Stage stage;
        std::int64_t pairings = 0;
        std::int64_t first_match = 0;
        std::int64_t first_game = 0;
    };

    /// How many pairings there are among the first `bots` bots.
    std::int64_t pairings_among(int bots) const;
    std::array<int, 2> pairing(std::int64_t number) const;

    int match_length_;
    std::optional<int> gauntlet_;
    std::vector<Block> blocks_;
    std::int64_t match_count_ = 0;
    std::int64_t game_count_ = 0;
};

}  // namespace seabattle::tournament
