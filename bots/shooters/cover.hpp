// The fewest shots that are sure to find a two-cell ship.
#pragma once

#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

/// How a cell stands to the smallest sets of shots that are sure to find a two-cell ship.
enum class Cover { in_none, in_some, in_all };

/// By cell. The unwounded berths of `kind`, a two-cell ship, are the edges of a bipartite graph, so a maximum
/// matching gives its minimum vertex covers (König's theorem).
std::vector<Cover> minimum_covers(const inference::Evidence& evidence, int kind);

}  // namespace seabattle::bots
