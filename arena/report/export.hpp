// Stored games as JSON lines, CSV or PGN.
#pragma once

#include <optional>
#include <string>

#include "arena/model/match_record.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::report {

enum class ExportFormat { jsonl, csv, pgn };

struct ExportFilter {
    std::optional<int> bot;  ///< Only this bot's games; an index in `Plan::bots`.
    bool forfeits = false;   ///< Only forfeits; with `bot`, only that bot's own.
};

/// Turns matches into text, one at a time.
struct Exporter {
    const model::Plan& plan;
    const games::Game& game;
    ExportFormat format = ExportFormat::jsonl;
    ExportFilter filter;

    /// What comes before the first game.
    std::string heading() const;

    /// Empty if the filter leaves that game of the match out.
    std::string game_text(const model::MatchRecord& match, std::size_t number) const;
};

}  // namespace seabattle::report
