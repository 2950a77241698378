// Finds the rule set that a user names.
#pragma once

#include <string>

#include "arena/games/game.hpp"

namespace seabattle::games {

/// A preset's name or a rules file. Throws InputError.
GamePointer load_rules(const std::string& given);

}  // namespace seabattle::games
