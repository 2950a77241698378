#pragma once

#include <cstdint>
#include <functional>

#include "arena/host/host.hpp"
#include "arena/store/database.hpp"

namespace seabattle::tournament {

struct RunOptions {
    int jobs = 1;

    /// Sees every match in schedule order, those stored earlier too; true ends the tournament there.
    /// Nothing after that match is stored, so the games are the same at any number of jobs.
    std::function<bool(const store::MatchRecord&)> is_decided;

    /// About ten times a second.
    std::function<void(std::int64_t games_done, std::int64_t games)> show_progress;
};

/// Plays and commits the matches that the database lacks, then marks it complete. Whatever it throws,
/// Interrupted included, the finished matches are stored and the tournament can be resumed.
void play_tournament(host::Host& host, store::Database& database, const RunOptions& options);

}  // namespace seabattle::tournament
