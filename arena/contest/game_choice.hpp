// Which of a tournament's games a user asks for.
#pragma once

#include <optional>
#include <string>

#include "arena/model/game_filter.hpp"
#include "arena/model/plan.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::contest {

/// As a GameFilter, with the bots in any form that names one.
struct GameChoice {
    std::optional<std::string> bot;
    bool forfeits = false;
    std::optional<std::string> opponent;
    std::optional<model::GameResult> result;

    /// Throws BadField.
    model::GameFilter filter(const store::Submissions& submissions, const model::Plan& plan) const;
};

}  // namespace seabattle::contest
