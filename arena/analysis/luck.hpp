// Measures of a shooter's luck in one game. Against a uniform fleet each has mean 0, whatever the shooter
// does. docs/internals/statistics.md has the proof.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/berths.hpp"

namespace seabattle::analysis {

/// Safe to share between threads.
class LuckGauge {
public:
    static constexpr std::size_t term_count = 90;

    /// For rules without mines. `berths` must outlive it.
    explicit LuckGauge(const Berths& berths);

    /// `shots` are cell indexes, and may stop before the fleet is sunk.
    std::vector<float> terms(const Fleet& fleet, std::span<const int> shots) const;

private:
    class Game;

    /// One bit for each berth of a kind.
    using BerthSet = std::vector<std::uint64_t>;

    struct Kind {
        BerthSet all;
        std::vector<BerthSet> covering;         ///< By cell.
        std::vector<BerthSet> beside;           ///< By cell: those that leave no room there for another ship.
        std::vector<std::vector<int>> margins;  ///< By berth: the cells that it is beside.
    };

    const Rules& rules_;
    std::vector<Kind> kinds_;
};

}  // namespace seabattle::analysis
