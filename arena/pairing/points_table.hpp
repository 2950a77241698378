// Points and tie-breaks, for a Swiss tournament and for groups. docs/contests.md defines them.
#pragma once

#include <span>
#include <vector>

#include "arena/stats/contest.hpp"

namespace seabattle::pairing {

/// By bot, from the ties that are decided.
std::vector<stats::TableRow> points_table(const model::Plan& plan,
                                          std::span<const stats::RoundResults> rounds);

}  // namespace seabattle::pairing
