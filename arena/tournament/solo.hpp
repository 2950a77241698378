// Bots fire at given fleets, with no opponent.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arena/games/battleship/game.hpp"
#include "arena/host/host.hpp"
#include "arena/store/records.hpp"

namespace seabattle::tournament {

struct SoloResult {
    std::vector<int> shots;  ///< By fleet. A forfeit or a resignation counts as a shot at every cell.
    std::int64_t forfeits = 0;
    std::string first_forfeit;
    store::Usage usage;
};

struct SoloRun {
    const games::BattleshipGame& game;
    const store::Settings& settings;
    std::string seed;
    int jobs = 1;

    /// The same fleet for the same number, on any thread.
    std::function<Fleet(std::int64_t number)> fleet;
    std::function<void(std::int64_t games_done, std::int64_t games)> show_progress;
};

/// One result for each bot.
std::vector<SoloResult> play_solo(host::Host& host, const std::vector<store::Entrant>& bots,
                                  const SoloRun& run);

}  // namespace seabattle::tournament
