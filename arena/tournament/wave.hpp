// Plays one wave: some matches between the same two bots, each in a lane of their two processes. A bot without
// lanes makes every wave a single match.
#pragma once

#include <functional>
#include <vector>

#include "arena/tournament/side.hpp"
#include "arena/tournament/wave_size.hpp"

namespace seabattle::tournament {

struct Wave {
    Settled settled;
    WaveCost cost;
    std::array<LaneReport, 2> reports;  ///< By seat.
};

/// Gives up to `most` more matches between the same contenders.
using MoreFixtures = std::function<std::vector<Fixture>(int most)>;

/// Calls `more` once, if both bots turn out to have lanes. In solo play the second bot is null. Adds to the
/// evidence of each bot that has any.
Wave play_wave(Conditions& conditions, Fixture first, const std::array<TableBot*, 2>& bots,
               const MoreFixtures& more);

}  // namespace seabattle::tournament
