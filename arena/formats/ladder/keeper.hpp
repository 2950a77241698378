// Keeps a ladder playing: enters each new version in the store, and plays what the ratings need.
#pragma once

#include "arena/contest/last_error.hpp"
#include "arena/contest/scorekeeper.hpp"
#include "arena/support/background.hpp"

namespace seabattle::formats {

/// It holds the folder only while there is something to play, so `withdraw` works between times.
class LadderKeeper {
public:
    /// `scores` spares it a pass over the games that have been read already.
    LadderKeeper(const intake::Context& context, fs::path folder, int jobs,
                 const std::optional<contest::Scorekeeper>& scores);

    const contest::LastError& last_error() const { return last_error_; }

private:
    /// Text that changes when a bot is submitted or removed.
    std::string entries_stamp() const;

    void play_if_due(const StopToken& stop);

    intake::Context context_;
    fs::path folder_;
    int jobs_;
    contest::LastError last_error_;
    std::optional<contest::Scorekeeper> scores_;
    std::optional<std::string> entries_when_done_;
    std::optional<std::string> folder_when_done_;
    Background player_;
};

}  // namespace seabattle::formats
