// Plays matches on one thread, a batch at a time. A process with lanes waits here, paused, for its next
// batch.
#pragma once

#include <list>

#include "arena/matches/match_batch.hpp"

namespace seabattle::matches {

/// It must live and die on one thread.
class Worker {
public:
    /// Both must outlive it.
    Worker(const host::Job& job, Conditions& conditions);

    /// What it gives as settled may lack matches that await a spot check, and have earlier ones that have had
    /// theirs. Throws if a bot's files have changed.
    MatchBatch play(PreparedMatch first, const MoreMatches& more, bool may_stop_early = false);

    bool holds_matches() const { return spot_checks_.holds_matches(); }
    /// Makes every spot check that is awaited.
    Settled settle();

    /// Lets the waiting processes exit. Without this, they are killed with the worker.
    void clear();

private:
    std::array<WorkerBot*, 2> seat_bots(const PreparedMatch& prepared);
    void send_away(std::list<WorkerBot>::iterator bot);

    const host::Job& job_;
    Conditions& conditions_;
    host::CoreLease core_;
    std::list<WorkerBot> bots_;  ///< The latest to play first.
    SpotChecks spot_checks_{job_, core_, conditions_};
};

}  // namespace seabattle::matches
