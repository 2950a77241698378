#pragma once

#include "arena/games/game.hpp"

namespace seabattle::games {

GameFamily dice_family();

}  // namespace seabattle::games
