// Sinks a wounded ship as a careful person would, with no counting.
#pragma once

#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

/// Scores the cells that would extend a wounded ship in a direction in which a ship still fits. A cell scores
/// 1 more than the hits that it lines up with, so a direction once found is kept.
void score_finishing(const inference::Evidence& evidence, std::vector<double>& scores);

}  // namespace seabattle::bots
