// Plays the matches of a stored tournament, and stores them.
#pragma once

#include <cstdint>
#include <functional>

#include "arena/host/host.hpp"
#include "arena/matches/worker_pool.hpp"
#include "arena/store/database.hpp"

namespace seabattle::contest {

struct RunOptions {
    /// Matches reach `take` in the order of the schedule, and few are played ahead of it.
    bool may_stop_early = false;

    /// Sees each new match just before it is stored. True ends the tournament there: nothing after that match
    /// is stored, so the games are the same at any number of jobs.
    std::function<bool(const model::MatchRecord&)> take;

    /// A worker is free while so many matches are unfinished. True if it has stored a plan with more to play.
    std::function<bool(std::int64_t unfinished)> schedule_more;

    matches::ShowProgress show_progress;

    /// One of a bot's data files has changed as it played. It is taken to write that file itself.
    std::function<void(const model::Entrant& bot, const std::string& file)> unwatched;
};

class Runner {
public:
    /// `database` must outlive it. Its plan may gain rounds meanwhile, but no bot may join.
    Runner(const host::Job& job, store::Database& database, int jobs);

    /// Plays and commits the matches that are due and that the database lacks. Whatever it throws,
    /// Interrupted included, the finished matches are stored and the tournament can be resumed.
    void play(const RunOptions& options);

    /// After the last round: lets the bots exit.
    void finish(const RunOptions& options);

private:
    /// True if it leaves matches that were scheduled meanwhile.
    bool play_scheduled(const RunOptions& options);

    store::Database& database_;
    matches::Logs logs_;
    matches::Conditions conditions_;
    matches::WorkerPool workers_;
};

}  // namespace seabattle::contest
