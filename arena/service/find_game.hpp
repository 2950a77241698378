// Finds one stored game by its id.
#pragma once

#include <array>
#include <string>

#include "arena/games/game.hpp"
#include "arena/support/files.hpp"

namespace seabattle::service {

struct StoredGame {
    std::int64_t id = 0;
    std::int64_t match = 0;
    std::array<std::string, 2> names;  ///< By seat, and untrusted.
    games::GamePointer game;
    games::GameRecord record;
};

/// `id` is as the user gave it. Throws InputError if the tournament has no such game.
StoredGame find_game(const fs::path& folder, const std::string& id);

}  // namespace seabattle::service
