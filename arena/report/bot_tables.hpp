// The tables about bots that every format has.
#pragma once

#include <functional>
#include <span>

#include "arena/report/results.hpp"
#include "arena/report/table.hpp"

namespace seabattle::report {

/// Builds a table with a row for each of some bots, a column at a time.
class BotTable {
public:
    using CellOf = std::function<TableCell(const stats::Rating&, const stats::BotSummary&)>;

    /// `results` and `ratings` must outlive it.
    BotTable(const Results& results, std::span<const stats::Rating> ratings);

    /// Of the ranked bots, with columns for the rank and the name.
    BotTable(std::string key, std::string title, const Results& results);

    /// `help` goes into the legend.
    void add(Column column, const CellOf& cell_of, const std::string& help = "");

    /// A column that only programs read.
    void add_field(const std::string& key, Audience audience,
                   const std::function<Json(const stats::Rating&, const stats::BotSummary&)>& value_of);

    Table take() { return std::move(table_); }

private:
    const Results& results_;
    std::span<const stats::Rating> ratings_;
    Table table_;
};

inline const Column bot_column{"name", "Bot", Role::bot, Audience::anyone};

enum class Steps { included, left_out };

/// Each has one row for each bot, in rank order.
Table leaderboard_table(const Results& results, Steps steps = Steps::included);
Table short_standings(const Results& results);
Table play_table(const Results& results);
Table usage_table(const Results& results);

/// Empty with more than `most_bots` bots.
Table crosstable(const Results& results, std::size_t most_bots);

/// What the game measures about its sides: each figure, and the end of each curve.
Table sides_table(const Results& results);

/// What went wrong is worded for that audience.
Table forfeits_table(const Results& results, Audience audience = Audience::organiser);

/// The bots that could not play, and those that were withdrawn.
Table excluded_table(const model::Plan& plan);

/// One bot's results against each that it has met.
Table opponents_table(const Results& results, int bot);

/// The versions of one entrant's bot, the latest first.
Table versions_table(const Results& results, const std::vector<int>& versions);

/// For an entrant, in place of a detail that tells of the other bot's fault too.
inline constexpr const char* both_failed = "neither bot got past hello";

}  // namespace seabattle::report
