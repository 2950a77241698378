// The matches of the rounds that a plan has stored so far.
#pragma once

#include <vector>

#include "arena/matches/schedule.hpp"

namespace seabattle::contest {

/// Ids follow the order of the pairings, so a pairing that is added at the end changes none.
class StoredRounds final : public matches::Schedule {
public:
    explicit StoredRounds(const model::Plan& plan);

    std::int64_t match_count() const override { return match_count_; }
    matches::ScheduledMatch match(std::int64_t id) const override;

private:
    struct Block {
        model::Pairing pairing;
        std::int64_t first_match = 0;
        std::int64_t first_game = 0;
        std::int64_t offset = 0;
    };

    int match_length_;
    std::vector<Block> blocks_;
    std::int64_t match_count_ = 0;
};

inline std::int64_t matches_in(const model::Pairing& pairing, int match_length) {
    return (pairing.games + match_length - 1) / match_length;
}

}  // namespace seabattle::contest
