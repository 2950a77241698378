// A comparison against a field: round after round, A and then B play each opponent on the same seeds.
#pragma once

#include "arena/matches/schedule.hpp"

namespace seabattle::formats {

/// A and B are the plan's first two bots. It has as many whole rounds as fit in the plan's games.
class FieldSchedule final : public matches::Schedule {
public:
    explicit FieldSchedule(const model::Plan& plan);

    std::int64_t games_a_round() const { return matches_a_round_ * match_length_; }
    std::int64_t match_count() const override {
        return stages_.back().games_to / games_a_round() * matches_a_round_;
    }
    matches::ScheduledMatch match(std::int64_t id) const override;

private:
    std::vector<model::Stage> stages_;
    std::int64_t matches_a_round_;
    int match_length_;
};

}  // namespace seabattle::formats
