// Starts a tournament between a fixed list of bots, and plays it.
#pragma once

#include <optional>
#include <string>

#include "arena/contest/standings.hpp"
#include "arena/intake/line_up.hpp"

namespace seabattle::contest {

struct RunRequest {
    games::GamePointer game;
    model::Settings settings;   ///< Its `anchor` is filled in from the name below.
    intake::EntryList entries;  ///< With no bots, and none submitted, the levels play.
    bool enters_submitted = false;
    bool plays_copies = false;          ///< So that the bots may be edited meanwhile.
    std::optional<std::string> anchor;  ///< In any form that names a bot.
    std::optional<std::string> seed;    ///< Random if not given.
    std::optional<fs::path> folder;

    std::optional<fs::path> seeding;  ///< An earlier tournament, whose ranking gives the order of the bots.
    std::optional<std::size_t> top;   ///< How many of that order play.
};

Standings run_tournament(const intake::Context& context, RunRequest request);

}  // namespace seabattle::contest
