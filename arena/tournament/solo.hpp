// Play with one side firing: bots fire at given fleets, or one shooter fires at the fleets of each.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "arena/games/battleship/game.hpp"
#include "arena/host/host.hpp"
#include "arena/model/bench_result.hpp"
#include "arena/model/plan.hpp"
#include "arena/tournament/pace.hpp"

namespace seabattle::tournament {

struct SoloGame {
    int shots = 0;            ///< As in a BenchResult.
    std::vector<float> luck;  ///< Empty unless it is measured.
};

struct SoloMatch {
    std::vector<SoloGame> games;
    model::Conduct bot;
    model::Conduct shooter;  ///< Of SoloRun::shooter.
};

struct SoloRun {
    const games::BattleshipGame& game;
    const model::Settings& settings;
    std::string seed;
    int jobs = 1;

    /// If set, the bots hide from it. Progress names it by the number after theirs.
    const model::Entrant* shooter = nullptr;

    /// Otherwise they fire at these. It gives the same fleet for the same number, on any thread.
    std::function<Fleet(std::int64_t number)> fleet;

    /// May be empty. Called on any thread.
    std::function<std::vector<float>(const Fleet& fleet, std::span<const int> shots)> luck;

    /// Is given the next match of every bot, in order, on the caller's thread. False ends the run.
    std::function<bool(std::span<const SoloMatch> round)> take;
    ShowProgress show_progress;
};

void play_solo(const host::Job& job, const std::vector<model::Entrant>& bots, const SoloRun& run);

}  // namespace seabattle::tournament
