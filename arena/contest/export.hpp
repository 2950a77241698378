// Gives the games of a tournament as text.
#pragma once

#include <functional>
#include <string>

#include "arena/contest/game_choice.hpp"
#include "arena/report/export.hpp"

namespace seabattle::contest {

struct ExportRequest {
    fs::path folder;
    report::ExportFormat format = report::ExportFormat::jsonl;
    GameChoice choice;
};

/// Hands `write` the games in order of id, a piece at a time.
void export_games(const store::Submissions& submissions, const ExportRequest& request,
                  const std::function<void(std::string_view)>& write);

}  // namespace seabattle::contest
