// Finds the bots that cannot play before any game does.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/games/game.hpp"
#include "arena/host/host.hpp"
#include "arena/model/plan.hpp"
#include "protocol/reason.hpp"

namespace seabattle::matches {

struct Absence {
    std::string cause;  ///< Printable.
    bool declined = false;
    Reason reason = Reason::crash;
    std::string stderr_ending;  ///< As it wrote it.
};

/// Starts each bot once and says `hello`. Gives, for each, why it cannot play, or nothing if it can.
std::vector<std::optional<Absence>> startup_check(const host::Job& job, const games::Game& game,
                                                  const model::Settings& settings,
                                                  std::span<const model::Entrant> bots, int jobs);

}  // namespace seabattle::matches
