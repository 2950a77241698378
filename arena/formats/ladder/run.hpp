// Starts a ladder, or brings it up to date: enters what is new, and plays what is needed.
#pragma once

#include <set>
#include <string>

#include "arena/contest/play_out.hpp"
#include "arena/contest/run.hpp"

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
};

contest::Standings run_ladder(const intake::Context& context, const LadderRequest& request);

/// One turn at a ladder that is kept playing. Its rounds are short, so that a newcomer need not wait long.
struct LadderRun {
    std::optional<contest::Scorekeeper>&
        keeper;                        ///< Lasts from turn to turn, to spare a pass over all the games.
    std::function<bool()> should_end;  ///< Is asked after each round.
};

/// The same for a ladder that exists, under its own terms and for one turn.
contest::Standings continue_ladder(const intake::Context& context, const fs::path& folder, int jobs,
                                   const LadderRun& run);
}  // namespace seabattle::formats
