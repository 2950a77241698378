// Narrows a tournament's games by who played and how they ended.
#pragma once

#include <optional>

#include "arena/model/match_record.hpp"

namespace seabattle::model {

enum class GameResult { win, loss, draw };

/// All of it is said of one seat. Bots are indexes in `Plan::bots`.
struct GameFilter {
    std::optional<int> bot;
    bool forfeits = false;  ///< Only its own.
    std::optional<int> opponent;
    std::optional<GameResult> result;

    bool fits(std::array<int, 2> bots, const games::Outcome& outcome, int seat) const {
        const GameResult found = outcome.winner == seat                          ? GameResult::win
                                 : outcome.winner || outcome.is_double_forfeit() ? GameResult::loss
                                                                                 : GameResult::draw;
        return (!bot || bots[seat] == bot) && (!opponent || bots[1 - seat] == opponent) &&
               (!forfeits || outcome.is_forfeit_by(seat)) && (!result || found == result);
    }
};

}  // namespace seabattle::model
