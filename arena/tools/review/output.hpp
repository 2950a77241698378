// The review of one game, and of a sample of one bot's games, for a terminal and as JSON.
#pragma once

#include <array>
#include <string>

#include "arena/support/terminal.hpp"
#include "arena/tools/review/summary.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

/// Names are untrusted.
struct GameReview {
    Rules rules;
    std::int64_t id = 0;
    std::array<std::string, 2> names;
    games::Outcome outcome;
    std::vector<ReviewedShot> shots;
};

struct BotReview {
    Rules rules;
    std::string name;
    std::int64_t games_found = 0;  ///< That the sample was drawn from.
    ReviewSummary summary;
};

/// `worst` is how many shots get their heat map.
std::string review_text(const GameReview& review, std::size_t worst, Style style);
std::string review_text(const BotReview& review, std::size_t worst, Style style);
Json review_json(const GameReview& review, std::size_t worst);
Json review_json(const BotReview& review, std::size_t worst);

/// With the `maps` from before every salvo, for a replay to show.
Json review_json_with_maps(const GameReview& review, std::size_t worst);

}  // namespace seabattle::tools
