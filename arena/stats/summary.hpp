// Everything that the reports say about a tournament, as numbers.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"
#include "arena/stats/measures.hpp"
#include "arena/stats/rating.hpp"
#include "arena/stats/sample.hpp"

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
    std::int64_t resignations = 0;  ///< Among the losses.
    Mean score;
    Mean score_moving_first;
    Mean score_moving_second;
    std::vector<Mean> score_by_game;  ///< One for each Summary::games_in_step games of a match.
    Mean learning;                    ///< The score in the second half of a match less that in the first.
    std::map<Reason, Forfeits> forfeits;
    model::Usage usage;
    Measures measures;

    std::int64_t games() const { return wins + draws + losses; }
    std::int64_t forfeit_count() const;
    std::optional<double> first_move_advantage() const;
};

struct Summary {
    std::int64_t games = 0;
    std::int64_t matches = 0;
    std::int64_t moves = 0;
    std::int64_t double_forfeits = 0;    ///< Among `games`, and a loss for each bot, but in no pairing.
    std::int64_t void_games = 0;         ///< In no other figure.
    std::int64_t provisional_games = 0;  ///< Those from before entry closed, likewise.
    int games_in_step = 2;               ///< Whole pairs, so that the first move cancels out.
    Mean first_mover_score;
    std::vector<BotSummary> bots;      ///< Indexed as Plan::bots.
    std::vector<HeadToHead> pairings;  ///< Those with a rated game, in rank order; `a` ranks above `b`.
    Ratings ratings;
    std::optional<std::array<int, 3>> circle;  ///< Ranked bots of which each surely beats the next.
    bool has_places = false;                   ///< The ranks come from the format, and not from the ratings.
    Skills skills;                             ///< With the lead of the first in rank over the second.
    std::array<Measures, 2> sides;
    std::vector<SampledGame> sample;  ///< Games worth watching, the most deserving first.

    std::int64_t games_played() const { return games + void_games + provisional_games; }
};

/// Who takes a rank, and which bot is rated 0.
Ranking ranking_of(const model::Plan& plan);
std::optional<int> anchor_of(const model::Plan& plan);

/// As Ranking::previous.
std::vector<int> previous_versions(const model::Plan& plan);

/// Is fed a tournament match by match, and can sum it up at any moment. The order of the matches makes no
/// difference, and memory does not grow with their number.
class Summarizer {
public:
    /// `game` must outlive it.
    Summarizer(const model::Plan& plan, const games::Game& game);

    /// Takes a later plan, in which bots may have joined or left. The same games must count, and only the
    /// sample may then differ from that of a fresh start.
    void follow(const model::Plan& plan);

    /// Referees the match's games again, to measure them. Throws if one cannot be read.
    void add(const model::MatchRecord& match);

    /// Fits the ratings, which takes time in proportion to the bots times the pairings.
    /// The arguments are as in Ranking.
    Summary summary(const std::vector<int>& places = {}, std::int64_t games_to_count = 0) const;

private:
    std::optional<double> measure(const games::GameRecord& game, std::array<int, 2> bots, std::int64_t id);

    std::optional<int> anchor_;
    Ranking ranking_;
    std::vector<bool> voided_;
    std::int64_t first_counted_ = 0;  ///< A match's id.
    Summary totals_;
    Measurer measurer_;
    Sampler sampler_;
    std::map<std::pair<int, int>, HeadToHead> pairings_;
};

}  // namespace seabattle::stats
