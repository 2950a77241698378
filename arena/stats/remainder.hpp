// How many more misses a shooter would have needed, had its game gone on. docs/internals/statistics.md gives
// the method.
#pragma once

#include <array>

#include "arena/games/metric.hpp"

namespace seabattle::stats {

using Yardsticks = std::array<double, games::Waypoint::yardsticks>;

/// Sums over chases, from which the mean shots follow once the yardsticks have their weights.
struct ChaseTotals {
    double games = 0;
    double misses = 0;
    Yardsticks start{};
    Yardsticks end{};

    void add(const games::Chase& chase);

    /// With a `sign` of -1, takes them out again.
    void add(const ChaseTotals& other, double sign = 1);
};

struct Foresight {
    Yardsticks weights{};
    double doubt = 0;  ///< The share by which simulation finds that such a forecast may be off.
};

/// Finds the weights by which the yardsticks foretell one shooter's misses.
class RemainderFit {
public:
    void add(const games::Chase& chase);
    void add(const RemainderFit& other, double sign = 1);

    Foresight foresight() const;

private:
    using Products = std::array<Yardsticks, games::Waypoint::yardsticks>;

    /// Sums of each waypoint's yardsticks, times: its own, those at the game's end, and the misses until
    /// then.
    Products own_{};
    Products ends_{};
    Yardsticks misses_{};

    Products errors_{};  ///< How the errors of the yardstick for random fire vary from game to game.

    double games_ = 0;
    double unfinished_ = 0;
    double hits_ = 0;  ///< Times the cells, as is the next.
    double blind_hits_ = 0;
};

}  // namespace seabattle::stats
