// Plays many matches at once, with a table for each worker, and brings them back to one thread.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "arena/tournament/table.hpp"
#include "arena/tournament/wave_size.hpp"
#include "arena/tournament/workers.hpp"

namespace seabattle::tournament {

struct Work {
    std::int64_t from = 0;  ///< Match ids [from, to). Each wave begins with the lowest that is left.
    std::int64_t to = 0;

    /// Hand matches to `take` in order of id, rather than as they finish.
    bool in_order = false;

    /// `take` may well end the work, so little is played ahead of it.
    bool may_stop_early = false;

    /// On a worker's thread. The first and last may be empty.
    std::function<bool(std::int64_t id)> is_done;
    std::function<Fixture(std::int64_t id)> fixture;
    std::function<void(const model::MatchRecord& match)> played;

    /// On the caller's thread, about ten times a second, with the matches finished since, if any. False
    /// ends the work early.
    std::function<bool(std::vector<model::MatchRecord>& finished)> take;
};

/// Processes with lanes stay from one piece of work to the next, so a bot is started once for all the rounds.
class Tables {
public:
    /// `conditions` must outlive it.
    Tables(const host::Job& job, int jobs, Conditions& conditions);
    ~Tables();
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;

    /// If a worker throws, Interrupted included, the others are stopped, what had finished is still handed
    /// over, and the exception is thrown again here. After that or an early end, nothing more can be played.
    void play(const Work& work);

    /// Lets the waiting processes exit. Without this, they are killed.
    void clear();

private:
    class Queue;

    Conditions& conditions_;
    Workers workers_;
    std::vector<std::unique_ptr<Table>> tables_;
    std::map<std::pair<int, int>, WaveSize> sizes_;
};

}  // namespace seabattle::tournament
