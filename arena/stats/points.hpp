// The points that a game or a match gives each seat.
#pragma once

#include <array>
#include <cstdint>

#include "arena/model/match_record.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::stats {

/// 2 for a win, 1 for a draw and 0 for a loss.
inline int half_points(const games::GameRecord& game, int seat) {
    if (!game.outcome.winner) {
        return 1;
    }
    return *game.outcome.winner == seat ? 2 : 0;
}

/// How many games of a match one seat lost, drew and won.
struct MatchScore {
    std::int64_t lost = 0;
    std::int64_t drawn = 0;
    std::int64_t won = 0;

    double points() const { return won + drawn / 2.0; }
};

inline MatchScore match_score(const model::MatchRecord& match, int seat) {
    std::array<std::int64_t, 3> counts{};
    for (const games::GameRecord& game : match.games) {
        ++counts[half_points(game, seat)];
    }
    return {counts[0], counts[1], counts[2]};
}

}  // namespace seabattle::stats
