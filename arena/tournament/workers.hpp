// Plays many matches at once, and brings them back to one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "arena/host/host.hpp"
#include "arena/model/match_record.hpp"

namespace seabattle::tournament {

struct Work {
    std::int64_t from = 0;  ///< Match ids [from, to), handed out in order.
    std::int64_t to = 0;
    int jobs = 1;

    /// Hand matches to `take` in order of id, rather than as they finish.
    bool in_order = false;

    /// On a worker's thread. `play` gets a job that also stops when this work does.
    std::function<bool(std::int64_t id)> is_done;
    std::function<model::MatchRecord(const host::Job& job, std::int64_t id)> play;

    /// On the caller's thread, about ten times a second, with the matches finished since, if any. False
    /// ends the work early.
    std::function<bool(std::vector<model::MatchRecord>& finished)> take;
};

/// Plays matches on worker threads. If one throws, Interrupted included, the others are stopped, what had
/// finished is still handed over, and the exception is thrown again here.
void run_workers(const host::Job& job, const Work& work);

/// Calls `task` for each index below `count` on worker threads, and `meanwhile` on the caller's, as `take`.
void for_each_index(
    const host::Job& job, std::size_t count, int jobs,
    const std::function<void(const host::Job& job, std::size_t index)>& task,
    const std::function<void()>& meanwhile = [] {});

}  // namespace seabattle::tournament
