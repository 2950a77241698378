// The tables that the terminal, Markdown and the web page share. All text is printable, and has no markup.
#pragma once

#include <string>
#include <vector>

#include "arena/stats/summary.hpp"

namespace seabattle::report {

struct Table {
    std::string title;
    std::string alignment;                       ///< As format_table takes it.
    std::vector<std::vector<std::string>> rows;  ///< The heading first. Empty if there is nothing to show.
    std::vector<std::string> legend;             ///< What the columns mean.
};

/// Each has one row for each bot, in rank order.
Table leaderboard_table(const model::Plan& plan, const stats::Summary& summary);
Table play_table(const model::Plan& plan, const games::Game& game, const stats::Summary& summary);
Table usage_table(const model::Plan& plan, const stats::Summary& summary);

/// Empty with more than `most_bots` bots.
Table crosstable(const model::Plan& plan, const stats::Summary& summary, std::size_t most_bots);

/// What the game measures about its sides: each figure, and the end of each curve.
Table sides_table(const model::Plan& plan, const games::Game& game, const stats::Summary& summary);

Table forfeits_table(const model::Plan& plan, const stats::Summary& summary);

/// The bots that could not play, and those that were withdrawn.
Table excluded_table(const model::Plan& plan);

/// One bot's results against each that it has met.
Table opponents_table(const model::Plan& plan, const stats::Summary& summary, int bot);

/// The versions of one bot on a ladder, the latest first.
Table versions_table(const model::Plan& plan, const stats::Summary& summary,
                     const std::vector<int>& versions);

/// The heading and that bot's rows of a table about all the bots.
Table own_rows(Table table, const std::string& name);

/// The confidence of intervals about the sides.
double side_confidence(const model::Plan& plan);

}  // namespace seabattle::report
