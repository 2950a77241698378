// A tournament's summary, for people and for scripts.
#pragma once

#include <string>

#include "arena/report/results.hpp"
#include "arena/support/files.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// Writes leaderboard.json, .csv and .md, report.html, a CSV file for each curve about the sides and the
/// format's own files, each in one step, into `folder`.
void write_reports(const fs::path& folder, const Results& results, const StoredMatches& matches);

Json leaderboard_json(const Results& results);

/// `folder` is where the games can be replayed from.
std::string leaderboard_text(const Results& results, const fs::path& folder, Style style);

std::string leaderboard_markdown(const Results& results);
std::string leaderboard_csv(const Results& results);
std::string report_html(const Results& results, const StoredMatches& matches);

/// Each side's mean and interval at every step of one of Game::metrics().
std::string side_curve_csv(const Results& results, std::size_t metric);

}  // namespace seabattle::report
