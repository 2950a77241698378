// The means of a bench, and of the differences between its bots on the same games.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "arena/tools/bench/result.hpp"

namespace seabattle::tools {

struct BenchMean {
    double mean = 0;
    std::optional<double> standard_error;  ///< Nothing from one game.
    double freedom = 0;
};

struct BenchFigure {
    const BenchResult* bot = nullptr;
    const BenchResult* less = nullptr;  ///< Set in a difference.
    BenchMean plain;
    std::optional<BenchMean> adjusted;
};

struct BenchFigures {
    std::vector<BenchFigure> bots;
    std::vector<BenchFigure> differences;

    /// The largest half of a 95% interval, with the luck taken out where it can be.
    double widest() const;
};

/// Every bot has played the same games, one or more. `bots` must outlive the figures.
BenchFigures bench_figures(std::span<const BenchResult> bots, int match_length);

}  // namespace seabattle::tools
