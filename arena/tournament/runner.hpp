// Plays the matches of a stored tournament, and stores them.
#pragma once

#include <cstdint>
#include <functional>

#include "arena/host/host.hpp"
#include "arena/store/database.hpp"

namespace seabattle::tournament {

struct RunOptions {
    int jobs = 1;

    /// Sees each new match in schedule order; true ends the tournament there. Nothing after that match is
    /// stored, so the games are the same at any number of jobs.
    std::function<bool(const model::MatchRecord&)> is_decided;

    /// Sees each new match once it is stored.
    model::MatchVisitor stored;

    /// About ten times a second.
    std::function<void(std::int64_t games_done, std::int64_t games)> show_progress;
};

/// Plays and commits the matches that the database lacks. Whatever it throws,
/// Interrupted included, the finished matches are stored and the tournament can be resumed.
void play_tournament(const host::Job& job, store::Database& database, const RunOptions& options);

}  // namespace seabattle::tournament
