// Every bot against every other, or in a gauntlet one against the rest. Any match is worked out from its id.
#pragma once

#include <vector>

#include "arena/matches/schedule.hpp"

namespace seabattle::formats {

/// Within a stage every pairing plays its first match, then every pairing its second, and so on, so that a
/// partial leaderboard is fair.
class RoundRobinSchedule final : public matches::Schedule {
public:
    /// `gauntlet` is the bot that plays the rest, if they do not all play each other.
    RoundRobinSchedule(const model::Plan& plan, std::optional<int> gauntlet);

    std::int64_t match_count() const override { return match_count_; }
    matches::ScheduledMatch match(std::int64_t id) const override;

private:
    struct Block {
        model::Stage stage;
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
};

}  // namespace seabattle::formats
