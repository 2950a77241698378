// The points that a game or a match gives each seat.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "arena/model/match_record.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::stats {

/// 2 for a win, 1 for a draw and 0 for a loss. A game that both forfeit is a loss for both.
inline int half_points(const games::GameRecord& game, int seat) {
    if (!game.outcome.winner) {
        return game.outcome.is_double_forfeit() ? 0 : 1;
    }
    return *game.outcome.winner == seat ? 2 : 0;
}

/// How many games of a match one seat lost, drew and won.
struct MatchScore {
    std::int64_t lost = 0;
    std::int64_t drawn = 0;
    std::int64_t won = 0;
    std::int64_t both_lost = 0;  ///< Not among `lost`. They say nothing of which bot is the stronger.

    double points() const { return won + drawn / 2.0; }
};

inline MatchScore match_score(const model::MatchRecord& match, int seat) {
    std::array<std::int64_t, 4> counts{};
    for (const games::GameRecord& game : match.games) {
        ++counts[game.outcome.is_double_forfeit() ? 3 : half_points(game, seat)];
    }
    return {counts[0], counts[1], counts[2], counts[3]};
}

/// Adds each pair of the match's games as a unit, without the games that both forfeit.
inline void add_pairs(Mean& pairs, const model::MatchRecord& match, int seat) {
    for (std::size_t from = 0; from < match.games.size(); from += 2) {
        int halves = 0;
        int rated = 0;
        for (std::size_t game = from; game < std::min(from + 2, match.games.size()); ++game) {
            halves += half_points(match.games[game], seat);
            rated += match.games[game].outcome.is_double_forfeit() ? 0 : 1;
        }
        pairs.add_match(halves / 2.0, rated);
    }
}

/// Adds a match between the pairing's two bots, without the games that both forfeit.
inline void add_match(HeadToHead& pairing, const model::MatchRecord& match) {
    const int seat = match.bots[0] == pairing.a ? 0 : 1;
    const MatchScore score = match_score(match, seat);
    pairing.add_match(score.won, score.drawn, score.lost);
    add_pairs(pairing.pairs, match, seat);
}

}  // namespace seabattle::stats
