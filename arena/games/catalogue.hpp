// Every game that the arena knows, by preset or by rules file.
#pragma once

#include <string>
#include <vector>

#include "arena/games/game.hpp"

namespace seabattle::games {

/// The presets of every game.
std::vector<std::string> preset_names();

/// The preset of this name in any letter case, or null.
GamePointer find_game(const std::string& preset);

/// Reads a rules document of any game. Throws InputError, starting with `source`.
GamePointer load_game(const Json& rules, const std::string& source, const std::string& default_name);

}  // namespace seabattle::games
