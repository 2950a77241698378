// Reviews one stored game, or a sample of one bot's.
#pragma once

#include <functional>

#include "arena/contest/find_game.hpp"
#include "arena/contest/game_choice.hpp"
#include "arena/tools/review/output.hpp"

namespace seabattle::tools {

inline constexpr int usual_review_games = 20;

struct ReviewEffort {
    bool thorough = false;
    int threads = 1;
};

/// The shots of one seat, or of both.
GameReview review_game(const contest::StoredGame& stored, std::optional<int> seat, ReviewEffort effort);

/// The same for a game that a bench has kept. `id` is as the user gave it.
GameReview review_kept_game(const fs::path& folder, const std::string& id, ReviewEffort effort);

struct BotReviewRequest {
    fs::path folder;
    contest::GameChoice choice;  ///< It must name the bot.
    std::size_t games = usual_review_games;
    ReviewEffort effort;
};

/// The same tournament always gives the same sample. Games in which the bot did not fire are not in it.
BotReview review_bot(const store::Submissions& submissions, const BotReviewRequest& request,
                     const std::function<void(std::int64_t done, std::int64_t games)>& show_progress);

}  // namespace seabattle::tools
