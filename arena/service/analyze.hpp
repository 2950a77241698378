// Counts the fleets that fit a position file, and gives each cell's chance.
#pragma once

#include <optional>

#include "arena/analysis/position.hpp"
#include "arena/games/game.hpp"
#include "arena/support/files.hpp"

namespace seabattle::service {

struct AnalyzeRequest {
    std::optional<fs::path> file;  ///< `-` is stdin, and none is the empty board.
    games::GamePointer game;       ///< Overrides the position's own rules, unless it is null.
};

struct Analysis {
    Rules rules;
    analysis::HeatMap map;
};

/// Throws InputError for a file that is wrong, or a position that no fleet fits.
Analysis analyze_position(const AnalyzeRequest& request);

}  // namespace seabattle::service
