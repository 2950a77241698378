#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/support/terminal.hpp"
#include "protocol/event.hpp"
#include "protocol/rules.hpp"

namespace seabattle::cli {

/// Where the fleet of seat 1 may be, given what seat 0 was told.
struct Analysis {
    bool exact = true;
    double fleets = 0;
    int samples = 0;
    double effective_samples = 0;
    std::vector<double> chances;  ///< By Rules::index.
    std::string marks;            ///< As Board::marks().
    std::optional<Cell> best;     ///< Nothing once every ship is sunk.
};

/// Events about seat 0's own water only separate the salvos. Throws an InputError that names the first event
/// that no fleet fits.
Analysis analyze_position(const Rules& rules, std::span<const Event> events);

/// The number of fleets as a decimal string; an estimate keeps three significant digits.
std::string fleets_text(const Analysis& analysis);

std::string draw_heat_map(const Rules& rules, const Analysis& analysis, Style style);

/// Each cell's chance and the best shot, for a terminal.
std::string heat_map(const Rules& rules, std::span<const Event> events, Style style);

}  // namespace seabattle::cli
