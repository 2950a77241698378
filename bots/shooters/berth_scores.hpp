// From the chances of berths to the scores of cells.
#pragma once

#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

/// Scores each cell by the weights of the berths that cover it.
class BerthScores {
public:
    /// `weights` is by berth, and only those of live berths are read.
    void add(const inference::Evidence& evidence, std::span<const double> weights,
             std::vector<double>& scores);

    /// Spreads a salvo: a second shot at an unwounded berth finds nothing that the first would not.
    void discount(const inference::Evidence& evidence, int cell, std::vector<double>& scores);

private:
    std::vector<double> weights_;
};

}  // namespace seabattle::bots
