#pragma once

#include "arena/games/game.hpp"

namespace seabattle::games {

GameFamily duel_family();

}  // namespace seabattle::games
