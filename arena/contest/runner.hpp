// Plays the matches of a stored tournament a round at a time, and stores them.
#pragma once

#include <functional>

#include "arena/contest/progress.hpp"
#include "arena/contest/scorekeeper.hpp"
#include "arena/matches/worker_pool.hpp"

namespace seabattle::contest {

class Runner {
public:
    /// All must outlive it. The plan may gain rounds meanwhile, but no bot may join or leave.
    Runner(const host::Job& job, intake::Listener& listener, store::Database& database, Scorekeeper& keeper,
           int jobs);

    /// Plays and commits the matches that are due and that the database lacks, until the director is decided.
    /// Nothing after that match is stored, so the games are the same at any number of jobs. `meanwhile`
    /// follows each commit. Whatever it throws, Interrupted included, the tournament can be resumed.
    void play(const std::function<void()>& meanwhile);

    /// After the last round: lets the bots exit.
    void finish();

private:
    void play_due(const std::function<void()>& meanwhile);

    intake::Listener& listener_;
    store::Database& database_;
    Scorekeeper& keeper_;
    ProgressTeller teller_;
    matches::Logs logs_;
    matches::Conditions conditions_;
    matches::WorkerPool workers_;
};

}  // namespace seabattle::contest
