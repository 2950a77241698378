// Derives every match's chance from the tournament's one seed.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "arena/games/referee.hpp"
#include "arena/matches/schedule.hpp"

namespace seabattle::matches {

/// Recorded in each tournament. Any change to what MatchSeeds gives needs a new number.
inline constexpr int seed_scheme = 1;

/// All of one match's chance. It depends on the tournament's seed, the two names and the match's place in
/// its pairing, and so not on other bots, the order of arguments, or who plays it when.
class MatchSeeds {
public:
    /// `names` are by seat; `offset` counts the pairing's earlier games.
    MatchSeeds(std::string tournament_seed, const std::array<std::string, 2>& names, std::int64_t offset);

    /// For the `hello` of the bot in `seat`, sent before the match's game `game`.
    std::uint64_t bot_seed(int seat, int game) const;

    /// bot_seed() for any game.
    std::function<std::uint64_t(int game)> of_seat(int seat) const {
        return [*this, seat](int game) { return bot_seed(seat, game); };
    }

    games::GameSetup setup(int game) const;

private:
    Seed derive(int game, std::string_view purpose) const;

    std::string key_;
    std::string label_;
    std::int64_t offset_;
    int lesser_seat_;  ///< Of the name that sorts first.
};

MatchSeeds match_seeds(const model::Plan& plan, const ScheduledMatch& match);

}  // namespace seabattle::matches
