// Play with one side firing: a bot fires at given fleets or at a placer's, or one shooter fires at the bot's.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "arena/games/battleship/game.hpp"
#include "arena/matches/prepared_match.hpp"
#include "arena/model/match_record.hpp"
#include "arena/tools/bench/result.hpp"

namespace seabattle::tools {

struct SoloGame {
    int shots = 0;            ///< As in a BenchResult.
    std::vector<float> luck;  ///< Empty unless it is measured.
};

struct SoloMatch {
    std::vector<SoloGame> games;
    Conduct bot;
    Conduct other;
    std::vector<games::GameRecord> records;
};

/// Safe to share between threads.
struct Solo {
    const games::BattleshipGame& game;
    std::string seed;

    bool hides = false;  ///< The measured bots place the fleets, and the other bot fires.

    /// What they fire at, if no other bot places. It gives the same fleet for the same number.
    std::function<Fleet(std::int64_t number)> fleet;

    /// May be empty.
    std::function<std::vector<float>(const Fleet& fleet, std::span<const int> shots)> luck;

    /// The match of the games that are numbered from `first_game`. Its chance depends on that and the name.
    /// `other` may have no bot.
    matches::PreparedMatch prepared(std::int64_t id, const matches::Contender& bot,
                                    const matches::Contender& other, std::int64_t first_game,
                                    int games) const;

    SoloMatch result(const model::MatchRecord& match) const;
};

/// What a seat's games show besides their results.
Conduct conduct_in(const model::MatchRecord& match, int seat);

struct SoloRun {
    const model::Settings& settings;
    int jobs = 1;
    bool may_stop_early = false;

    /// Is given the next match of every bot, in order, on the caller's thread. False ends the run.
    std::function<bool(std::span<const SoloMatch> round)> take;
    matches::ShowProgress show_progress;
};

/// `other`, the shooter or the placer, may be null. Its number comes after those of the bots.
void play_solo(const host::Job& job, const Solo& solo, const std::vector<model::Entrant>& bots,
               const model::Entrant* other, const SoloRun& run);

}  // namespace seabattle::tools
