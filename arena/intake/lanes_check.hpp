// Plays the same matches with and without lanes, to find a bot that does not keep them apart.
#pragma once

#include <optional>
#include <string>

#include "arena/games/game.hpp"
#include "arena/host/host.hpp"
#include "arena/matches/logs.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::intake {

/// What is wrong with the bot's lanes, if anything; printable. Unless the same seed is known to give it the
/// same games, only failures count. `logs` may be null.
std::optional<std::string> fault_of_lanes(const host::Job& job, const games::Game& game,
                                          model::Settings settings, const model::Entrant& bot,
                                          bool repeats_itself, matches::Logs* logs);

}  // namespace seabattle::intake
