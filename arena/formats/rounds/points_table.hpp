// Points and tie-breaks, for a Swiss tournament and for groups. docs/contests.md defines them.
#pragma once

#include <span>
#include <vector>

#include "arena/formats/rounds/results.hpp"

namespace seabattle::formats {

/// By bot, from the ties that are decided.
std::vector<PointsRow> points_table(const model::Plan& plan,
                                          std::span<const RoundResults> rounds);

}  // namespace seabattle::formats
