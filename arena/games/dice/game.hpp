// Dice as a Game: its rules file, exports, replays and metrics.
#pragma once

#include "arena/games/game.hpp"

namespace seabattle::games {

GameFamily dice_family();

}  // namespace seabattle::games
