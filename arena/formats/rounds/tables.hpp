// A Swiss tournament, a knockout or groups, in tables and words. All text is printable, and has no markup.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/report/results.hpp"
#include "arena/report/tables.hpp"

namespace seabattle::formats {

/// The one bot in first place of a complete tournament. A ladder, a gauntlet, a shard and the like have none.
std::optional<int> champion(const report::Results& results);

/// Who has won and how, or how far the contest is. Empty where ratings decide the ranks.
std::string contest_headline(const report::Results& results);

/// The Swiss table or those of the groups.
std::vector<report::Table> points_tables(const report::Results& results);

/// One for each round of the knockout, or for each that is not. The winner of a tie comes first.
std::vector<report::Table> round_tables(const report::Results& results, bool of_knockout);

/// `3`, `2.5`.
std::string points_figure(double points);

/// What one side of a tie scored. Empty without games.
std::string points_scored(const PairingResult& pairing, int side);

/// What there is to say beside the score, such as `within luck` or `walkover`. May be empty.
std::string pairing_remark(const PairingResult& pairing);

}  // namespace seabattle::formats
