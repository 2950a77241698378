// Starts a tournament, and plays it: by any system, as a gauntlet, or as a comparison.
#pragma once

#include <optional>
#include <string>

#include "arena/intake/line_up.hpp"
#include "arena/contest/standings.hpp"

namespace seabattle::contest {

struct RunRequest {
    games::GamePointer game;
    model::Settings settings;  ///< Its `gauntlet` and `anchor` are filled in from the names below.
    intake::EntryList field;               ///< With no bots, and none submitted, the levels play.
    bool enters_submitted = false;
    std::optional<std::string> gauntlet;  ///< In any form that names a bot, as is `anchor`.
    std::optional<std::string> anchor;
    std::optional<std::string> seed;  ///< Random if not given.
    std::optional<fs::path> folder;

    std::optional<fs::path> seeding;  ///< An earlier tournament, whose ranking gives the order of the bots.
    std::optional<std::size_t> top;   ///< How many of that order play.
};

Standings run_tournament(const intake::Context& context, RunRequest request);

}  // namespace seabattle::contest
