#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "arena/store/database.hpp"

namespace seabattle::report {

enum class ExportFormat { jsonl, csv, pgn };

struct ExportFilter {
    std::optional<int> bot;  ///< Only this bot's games; an index in `Plan::bots`.
    bool forfeits = false;   ///< Only forfeits; with `bot`, only that bot's own.
};

/// Hands `write` the games in order of id, a piece at a time.
void export_games(const store::Database& database, ExportFormat format, const ExportFilter& filter,
                  const std::function<void(std::string_view)>& write);

}  // namespace seabattle::report
