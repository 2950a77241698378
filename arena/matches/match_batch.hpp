// Plays one batch: some matches between the same two bots, each in a lane of their two processes. A bot
// without lanes makes every batch a single match.
#pragma once

#include <functional>
#include <vector>

#include "arena/matches/batch_size.hpp"
#include "arena/matches/bot_channel.hpp"

namespace seabattle::matches {

struct MatchBatch {
    Settled settled;
    BatchCost cost;
    std::array<LaneReport, 2> reports;  ///< By seat.
};

/// Gives up to `most` more matches between the same contenders.
using MoreMatches = std::function<std::vector<PreparedMatch>(int most)>;

/// Calls `more` once, if both bots turn out to have lanes. In solo play the second bot is null. Adds to the
/// evidence of each bot that has any.
MatchBatch play_batch(Conditions& conditions, PreparedMatch first, const std::array<WorkerBot*, 2>& bots,
                      const MoreMatches& more);

}  // namespace seabattle::matches
