// Starts a ladder, or brings it up to date: enters what is new, and plays what is needed.
#pragma once

#include <set>
#include <string>

#include "arena/contest/play_out.hpp"
#include "arena/contest/run.hpp"
#include "arena/formats/ladder/entry.hpp"

namespace seabattle::formats {

struct LadderRequest {
    fs::path folder;
    games::GamePointer game;
    model::Settings settings;
    intake::EntryList entries;  ///< The bots beside the submitted ones.
    std::optional<std::string> anchor;
    std::optional<std::string> seed;

    /// The settings that the user gave, named as their flags are. Once the ladder exists, no others count.
    std::set<std::string> given;

    bool closes = false;
    bool reopens = false;
    std::function<void()> before_reopening = [] {};  ///< Called once nothing can refuse the request any more.
    CameInTime came_in_time;
};

/// Changes a ladder that exists, and plays nothing. A process that is playing it follows.
void steer_ladder(const intake::Context& context, const LadderRequest& request);

/// Starts or changes it, and then plays, unless another process is doing that.
contest::Standings run_ladder(const intake::Context& context, const LadderRequest& request);

}  // namespace seabattle::formats
