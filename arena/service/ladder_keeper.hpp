// Keeps a ladder playing: enters each new version in the store, and plays what the ratings need.
#pragma once

#include "arena/service/scorekeeper.hpp"
#include "arena/service/trouble.hpp"
#include "arena/support/background.hpp"

namespace seabattle::service {

/// It holds the folder only while there is something to play, so `withdraw` works between times.
class LadderKeeper {
public:
    LadderKeeper(const Context& context, fs::path folder, int jobs);

    const Trouble& trouble() const { return trouble_; }

private:
    /// Text that changes when a bot is submitted or removed.
    std::string field_stamp() const;

    void play_if_due(const StopToken& stop);

    Context context_;
    fs::path folder_;
    int jobs_;
    Trouble trouble_;
    std::optional<Scorekeeper> scores_;
    std::optional<std::string> field_when_done_;
    std::optional<std::string> folder_when_done_;
    Background player_;
};

}  // namespace seabattle::service
