// How many more misses a shooter would have needed, had its game gone on. docs/statistics.md gives the
// method.
#pragma once

#include <array>
#include "arena/games/metric.hpp"

namespace seabattle::stats {

using Yardsticks = std::array<double, games::Waypoint::yardsticks>;

/// Sums over chases, from which the mean shots follow once the yardsticks have their weights.
struct Progress {
    double games = 0;
    double misses = 0;
    Yardsticks start{};
    Yardsticks end{};

    void add(const games::Chase& chase);

    /// With a `sign` of -1, takes them out again.
    void add(const Progress& other, double sign = 1);
};

struct Foresight {
    Yardsticks weights{};
    double guesswork = 0;  ///< From 0 to 1: how far they assume a plain hunter, as it was not seen to finish.
};

/// Finds the weights by which the yardsticks foretell one shooter's misses.
class RemainderFit {
public:
    void add(const games::Chase& chase);
    void add(const RemainderFit& other, double sign = 1);

    Foresight foresight() const;

private:
    /// Sums of each waypoint's yardsticks, times: its own, those at the game's end, and the misses until
    /// then.
    std::array<Yardsticks, games::Waypoint::yardsticks> own_{};
    std::array<Yardsticks, games::Waypoint::yardsticks> ends_{};
    Yardsticks misses_{};
    double games_ = 0;
    double unfinished_ = 0;
    double hits_ = 0;  ///< Times the cells, as is the next.
    double blind_hits_ = 0;
};

}  // namespace seabattle::stats
