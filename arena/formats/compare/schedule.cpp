#include "arena/formats/compare/schedule.hpp"

#include <algorithm>

namespace seabattle::formats {

FieldSchedule::FieldSchedule(const model::Plan& plan)
    : stages_(plan.stages),
      matches_a_round_(2 * (std::ssize(plan.bots) - 2)),
      match_length_(plan.settings.match_length) {}

matches::ScheduledMatch FieldSchedule::match(std::int64_t id) const {
    const std::int64_t round = id / matches_a_round_;
    const auto place = static_cast<int>(id % matches_a_round_);
    const auto stage =
        std::ranges::lower_bound(stages_, (round + 1) * games_a_round(), {}, &model::Stage::games_to);
    return {
        .id = id,
        .first_game = id * match_length_,
        .bots = {place % 2, 2 + place / 2},
        .offset = round * match_length_,
        .games = match_length_,
        .stage = static_cast<int>(stage - stages_.begin()),
        .sequel = id + matches_a_round_ < match_count() ? std::optional(id + matches_a_round_) : std::nullopt,
        .seeded_as = 0};
}

}  // namespace seabattle::formats
