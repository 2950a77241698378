// What a system of rounds makes of the results: who won each tie, the tables, the places and the grades.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/model/plan.hpp"
#include "arena/stats/rating.hpp"

namespace seabattle::formats {

enum class Decision { pending, games, level, seeding, walkover, bye };

/// All that two bots play in one round.
struct PairingResult {
    std::array<int, 2> bots{};  ///< Either may be model::nobody.
    stats::HeadToHead results;            ///< `a` is bots[0].
    Decision decision = Decision::pending;
    int winner = model::nobody;
    std::int64_t extra_games = 0;
    bool is_void = false;
    std::string title;  ///< Such as `Group A` or `Third place`. Most have none.

    int other_than(int bot) const { return bots[0] == bot ? bots[1] : bots[0]; }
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

    /// In a knockout, how many of the ties form the bracket, from top to bottom. One more is for third place.
    std::size_t in_bracket = 0;
};

/// A bot's line in a Swiss or a group's table. A tie is worth 1, ½ or 0 points.
struct PointsRow {
    int bot = 0;
    double points = 0;
    double buchholz = 0;          ///< The points of its opponents.
    double sonneborn_berger = 0;  ///< The same, each times its own points from that tie.
    double among_equals = 0;      ///< Its points from ties against bots with its own number of points.
    stats::Mean score;                   ///< Over its games.
    int byes = 0;                 ///< And ties that it won without play.
};

struct Group {
    std::string name;
    std::vector<PointsRow> rows;  ///< The best first, without the withdrawn.
};

struct LevelScore {
    std::string level;
    stats::HeadToHead results;  ///< `a` is the bot.
    stats::Interval interval{0, 1};
};

struct Grade {
    int bot = 0;
    std::vector<LevelScore> scores;  ///< The weakest level first.
    std::optional<std::string> beats;
    std::vector<std::string> undecided;  ///< The levels above that which the games so far leave open.
    bool lacks_games = false;            ///< Against one of those, it has not had all that are due.
    bool is_final() const { return undecided.empty() && !scores.empty(); }
};

/// Empty for a round robin or a ladder.
struct Contest {
    std::vector<RoundResults> rounds;
    std::vector<PointsRow> swiss_table;  ///< By bot.
    std::vector<Group> groups;
    std::vector<int> places;  ///< By bot. Lower is better.
    std::vector<Grade> grades;
};

}  // namespace seabattle::formats
