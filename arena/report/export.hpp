// Stored games as JSON lines, CSV, PGN or positions.
#pragma once

#include <optional>
#include <string>

#include "arena/model/game_filter.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::report {

enum class ExportFormat { jsonl, csv, pgn, positions };

/// Turns matches into text, one at a time.
struct Exporter {
    const model::Plan& plan;
    const games::Game& game;
    ExportFormat format = ExportFormat::jsonl;
    model::GameFilter filter;

    /// What comes before the first game.
    std::string heading() const;

    /// Empty if the filter leaves that game of the match out.
    std::string game_text(const model::MatchRecord& match, std::size_t number) const;
};

}  // namespace seabattle::report
