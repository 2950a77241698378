// A tournament's summary, for people and for scripts.
#pragma once

#include <string>

#include "arena/stats/summary.hpp"
#include "arena/store/database.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// Writes leaderboard.json, .csv and .md, report.html and a CSV file for each curve about the sides, each
/// in one step, into the tournament's folder.
void write_reports(const store::Database& database, const stats::Summary& summary);

Json leaderboard_json(const store::Database& database, const stats::Summary& summary);
std::string leaderboard_text(const store::Database& database, const stats::Summary& summary, Style style);

/// The start of leaderboard_text, which needs no more than stats::summarize_results gives.
std::string standings_text(const store::Plan& plan, const stats::Summary& summary, Style style);

std::string leaderboard_markdown(const store::Database& database, const stats::Summary& summary);
std::string leaderboard_csv(const store::Database& database, const stats::Summary& summary);
std::string report_html(const store::Database& database, const stats::Summary& summary);

/// Each side's mean and interval at every step of one of Game::metrics().
std::string side_curve_csv(const store::Database& database, const stats::Summary& summary,
                           std::size_t metric);

}  // namespace seabattle::report
