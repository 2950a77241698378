// Counts the fleets that fit a position, and gives each cell's chance: for a file, a stream, or a stored
// game.
#pragma once

#include <functional>
#include <optional>

#include "arena/analysis/position.hpp"
#include "arena/contest/find_game.hpp"

namespace seabattle::tools {

struct AnalyzeRequest {
    std::optional<fs::path> file;  ///< `-` is stdin, and none is the empty board.
    games::GamePointer game;       ///< Overrides the position's own rules, unless it is null.
    bool estimates = false;
};

struct Analysis {
    Rules rules;
    analysis::HeatMap map;
};

/// Throws InputError for a file that is wrong, or a position that no fleet fits.
Analysis analyze_position(const AnalyzeRequest& request);

/// Gives `answer` one object for each line of the file, in order, and from any thread. It holds the analysis
/// and the line's labels, or else an `error`.
void analyze_lines(const AnalyzeRequest& request, int threads,
                   const std::function<void(const Json&)>& answer);

struct StoredAnalysis {
    Analysis analysis;
    int moves_before = 0;
    int seat = 0;
    Cells played;  ///< By that seat from this position, if it fired next.
};

/// The position after that many moves, or else before the last, as that seat saw it, or else the next to
/// fire. Throws BadField.
StoredAnalysis analyze_stored(const contest::StoredGame& stored, std::optional<std::int64_t> moves,
                              std::optional<int> seat);

}  // namespace seabattle::tools
