// Starts a ladder, or brings it up to date: enters what is new, and plays what is needed.
#pragma once

#include <set>
#include <string>

#include "arena/contest/play_out.hpp"
#include "arena/contest/run.hpp"

namespace seabattle::formats {

inline constexpr std::int64_t usual_ladder_games = 1'500;
inline constexpr double usual_ladder_precision = 30;

/// One slow bot must not hold up a ladder that nobody is watching.
inline constexpr int usual_ladder_game_ms = 10'000;

struct LadderRequest {
    fs::path folder;
    games::GamePointer game;
    model::Settings settings;
    intake::EntryList field;  ///< The bots beside the submitted ones.
    std::optional<std::string> anchor;
    std::optional<std::string> seed;

    /// The settings that the user gave, named as their flags are. Once the ladder exists, no others count.
    std::set<std::string> given;
};

contest::Standings run_ladder(const intake::Context& context, const LadderRequest& request);

/// The same for a ladder that exists, under its own terms and for one stint.
contest::Standings run_ladder_stint(const intake::Context& context, const fs::path& folder, int jobs, const contest::LadderRun& stint);

}  // namespace seabattle::formats
