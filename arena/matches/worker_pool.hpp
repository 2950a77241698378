// Plays many matches at once, with a thread for each worker, and brings them back to one thread.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "arena/matches/batch_size.hpp"
#include "arena/matches/thread_group.hpp"
#include "arena/matches/worker.hpp"

namespace seabattle::matches {

struct Work {
    std::int64_t from = 0;  ///< Match ids [from, to). Each batch begins with the lowest that is left.
    std::int64_t to = 0;

    /// Hand matches to `take` in order of id, rather than as they finish.
    bool in_order = false;

    /// `take` may well end the work, so little is played ahead of it.
    bool may_stop_early = false;

    /// On a worker's thread. The first and last may be empty.
    std::function<bool(std::int64_t id)> is_done;
    std::function<PreparedMatch(std::int64_t id)> prepared;
    std::function<void(const model::MatchRecord& match)> played;

    /// On the caller's thread, about ten times a second, with the matches finished since, if any. False
    /// ends the work early.
    std::function<bool(std::vector<model::MatchRecord>& finished)> take;
};

/// Processes with lanes stay from one piece of work to the next, so a bot is started once for all the rounds.
class WorkerPool {
public:
    /// `conditions` must outlive it.
    WorkerPool(const host::Job& job, int jobs, Conditions& conditions);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// If a worker throws, Interrupted included, the others are stopped, what had finished is still handed
    /// over, and the exception is thrown again here. After that or an early end, nothing more can be played.
    void play(const Work& work);

    /// Lets the waiting processes exit. Without this, they are killed.
    void clear();

private:
    class Queue;

    Conditions& conditions_;
    ThreadGroup threads_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::map<std::pair<int, int>, BatchSize> sizes_;
};

}  // namespace seabattle::matches
