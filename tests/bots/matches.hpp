// Built-in bots against the real referee, in one process.
#pragma once

#include <functional>
#include <string_view>

#include "arena/games/game.hpp"
#include "bots/training/solo.hpp"

namespace seabattle::test {

struct Series {
    int games = 0;
    int wins = 0;       ///< Of the first level.
    std::string moves;  ///< The records of all the games.
    games::GameRecord last;

    double share() const { return static_cast<double>(wins) / games; }
};

/// Two levels play over the protocol. A forfeit throws.
Series play_series(const games::Game& game, std::string_view first, std::string_view second, int games,
                   int match_length, std::uint64_t seed = 1);

using training::shots_to_sink;

/// The mean of shots_to_sink over `games` fleets.
double mean_shots(const Rules& rules, bots::Shooter& shooter, int games, const std::function<Fleet()>& fleet);

}  // namespace seabattle::test
