#include "arena/tools/guest/score.hpp"

#include "arena/stats/points.hpp"
#include "arena/tools/guest/guest.hpp"
#include "protocol/json.hpp"

namespace seabattle::tools {

void GuestScore::add_match(std::span<const games::GameRecord> games) {
    std::array<std::int64_t, 3> by_half_points{};
    for (const games::GameRecord& game : games) {
        ++by_half_points[stats::half_points(game, guest_seat)];
        forfeits_ += game.outcome.is_forfeit_by(guest_seat) ? 1 : 0;
    }
    results_.add_match(by_half_points[2], by_half_points[1], by_half_points[0]);
}

Json GuestScore::json() const {
    const stats::Interval interval = results_.score.share_interval();
    return {{"games", results_.games()}, {"wins", results_.a_wins},
            {"draws", results_.draws},   {"losses", results_.b_wins},
            {"forfeits", forfeits_},     {"score", or_null(results_.score.value())},
            {"score_low", interval.low}, {"score_high", interval.high}};
}

}  // namespace seabattle::tools
