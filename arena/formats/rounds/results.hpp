// What a format makes of its rounds: who won each pairing, and the places.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/model/plan.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::formats {

enum class Decision { pending, games, draw, seeding, walkover, bye };

/// All that two bots play in one round.
struct PairingResult {
    std::array<int, 2> bots{};  ///< Either may be model::nobody.
    stats::HeadToHead results;  ///< `a` is bots[0].
    Decision decision = Decision::pending;
    int winner = model::nobody;
    std::int64_t extra_games = 0;
    bool is_void = false;
    std::string title;  ///< Such as `Group A` or `Third place`. Most have none.
    std::int64_t games_played = 0;
    std::int64_t games_due = 0;

    int other_than(int bot) const { return bots[0] == bot ? bots[1] : bots[0]; }
    int loser() const { return winner == model::nobody ? model::nobody : other_than(winner); }
    bool has_games() const { return !is_void && results.games() > 0; }

    /// Whether the games leave open which bot is the stronger. By too few matches even 40 to 0 would, so
    /// then each pair of games is taken as independent.
    bool is_within_luck() const {
        const stats::Interval score =
            results.score.matches() < 5 ? results.pairs.share_interval() : results.score_interval();
        return score.low <= 0.5 && score.high >= 0.5;
    }
};

struct RoundResults {
    std::string title;
    std::vector<PairingResult> pairings;

    /// In a knockout, how many of the pairings form the bracket, from top to bottom. One more is for third
    /// place.
    std::size_t in_bracket = 0;
};

struct RoundsOutcome {
    std::vector<RoundResults> rounds;
    std::vector<int> places;  ///< By bot. Lower is better.
};

}  // namespace seabattle::formats
