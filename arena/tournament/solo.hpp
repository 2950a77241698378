// Bots fire at given fleets, with no opponent.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arena/games/battleship/game.hpp"
#include "arena/host/host.hpp"
#include "arena/model/bench_result.hpp"
#include "arena/model/plan.hpp"
#include "arena/tournament/pace.hpp"

namespace seabattle::tournament {

struct SoloRun {
    const games::BattleshipGame& game;
    const model::Settings& settings;
    std::string seed;
    int jobs = 1;

    /// The same fleet for the same number, on any thread.
    std::function<Fleet(std::int64_t number)> fleet;
    ShowProgress show_progress;
};

/// One result for each bot.
std::vector<model::BenchResult> play_solo(const host::Job& job, const std::vector<model::Entrant>& bots,
                                          const SoloRun& run);

}  // namespace seabattle::tournament
