// Everything that the reports say about a tournament, as numbers.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "arena/stats/measures.hpp"
#include "arena/stats/rating.hpp"
#include "arena/stats/sample.hpp"
#include "arena/store/database.hpp"

namespace seabattle::stats {

/// A bot's forfeits for one reason, and the first of them.
struct Forfeits {
    std::int64_t count = 0;
    std::int64_t game_id = 0;
    std::string detail;  ///< Untrusted.
};

struct BotSummary {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    Mean score;
    Mean score_moving_first;
    Mean score_moving_second;
    std::vector<Mean> score_by_game;  ///< One for each Summary::games_in_step games of a match.
    Mean learning;                    ///< The score in the second half of a match less that in the first.
    std::map<Reason, Forfeits> forfeits;
    store::Usage usage;
    Measures measures;

    std::int64_t games() const { return wins + draws + losses; }
    std::int64_t forfeit_count() const;
    std::optional<double> first_move_advantage() const;
};

struct Summary {
    std::int64_t games = 0;
    std::int64_t matches = 0;
    std::int64_t moves = 0;
    int games_in_step = 2;  ///< Whole pairs, so that the first move cancels out.
    Mean first_mover_score;
    std::vector<BotSummary> bots;   ///< Indexed as Plan::bots.
    std::vector<Pairing> pairings;  ///< Those with a game, in rank order; `a` ranks above `b`.
    Ratings ratings;
    std::array<Measures, 2> sides;
    std::vector<SampledGame> sample;  ///< Games worth watching, the most deserving first.
};

/// One pass over the stored matches, in memory that does not grow with their number.
Summary summarize(const store::Database& database);

/// The same without the game's metrics or finishes to watch. Many times faster, as no game is refereed again.
Summary summarize_results(const store::Database& database);

}  // namespace seabattle::stats
