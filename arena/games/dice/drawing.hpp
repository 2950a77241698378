// Dice in a terminal.
#pragma once

#include "arena/games/dice/referee.hpp"

namespace seabattle::games::dice {

/// A screen for the start and one for each throw.
std::vector<std::string> draw_throws(const Rules& rules, const std::vector<Throw>& throws,
                                     const std::array<std::string, 2>& names, Style style);

}  // namespace seabattle::games::dice
