// The duel in a terminal.
#pragma once

#include "arena/games/duel/referee.hpp"

namespace seabattle::games::duel {

/// A screen for the start and one for each step. `names` are by seat.
std::vector<std::string> draw_steps(const Rules& rules, const DuelReferee& game,
                                    const std::array<std::string, 2>& names, Style style);

}  // namespace seabattle::games::duel
