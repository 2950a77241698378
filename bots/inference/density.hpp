// The cheap estimate of where ships lie, which ignores the room that they take from each other.
#pragma once

#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::inference {

/// Placement density: each ship is spread over its live berths as if it had the board to itself, leaning
/// toward the berths that explain damage which other ships are unlikely to explain.
class Density {
public:
    /// `prior` weighs the berths; empty means all alike.
    void update(const Evidence& evidence, std::span<const double> prior = {});

    /// By berth, the expected number of ships on it. Only the values of live berths mean anything.
    std::span<const double> ships() const { return ships_; }

private:
    void spread(const Evidence& evidence, int kind, std::span<const double> prior);
    void weigh_clues(const Evidence& evidence, bool damped);

    std::size_t clue_count_ = 0;
    std::vector<double> ships_;
    std::vector<double> pull_;    ///< By kind and clue: the factor for a berth that supplies it.
    std::vector<double> offers_;  ///< By kind and clue: one ship's odds of supplying it, without that pull.
};

}  // namespace seabattle::inference
