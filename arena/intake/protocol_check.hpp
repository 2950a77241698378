// Plays a bot through the protocol before it is trusted with a tournament.
#pragma once

#include "arena/games/game.hpp"
#include "arena/host/host.hpp"
#include "arena/matches/logs.hpp"
#include "arena/model/check_result.hpp"
#include "arena/model/plan.hpp"

namespace seabattle::intake {

inline constexpr int usual_check_games = 6;

/// Plays the bot through the protocol against the `random` level, and lists all that goes wrong.
/// `logs` may be null.
model::CheckResult check_bot(const host::Job& job, const games::Game& game, const model::Settings& settings,
                             const model::Entrant& bot, matches::Logs* logs);

}  // namespace seabattle::intake
