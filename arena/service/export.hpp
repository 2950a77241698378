// Gives the games of a tournament as text.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "arena/report/export.hpp"
#include "arena/store/submissions.hpp"

namespace seabattle::service {

struct ExportRequest {
    fs::path folder;
    report::ExportFormat format = report::ExportFormat::jsonl;
    std::optional<std::string> bot;  ///< Only this bot's games; in any form that names a bot.
    bool forfeits = false;           ///< Only forfeits; with `bot`, only that bot's own.
};

/// Hands `write` the games in order of id, a piece at a time.
void export_games(const store::Submissions& submissions, const ExportRequest& request,
                  const std::function<void(std::string_view)>& write);

}  // namespace seabattle::service
