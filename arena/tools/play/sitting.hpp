// A person against a bot at the terminal, game after game, until they have had enough.
#pragma once

#include <optional>
#include <string>

#include "arena/games/game.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/intake/context.hpp"

namespace seabattle::tools {

struct SittingRequest {
    games::GamePointer game;
    model::Settings settings;  ///< The bot's limits. A person has no clock.
    intake::Candidate opponent;
    std::optional<std::string> seed;
    bool places_by_hand = true;
    bool halo = true;
    std::optional<fs::path> folder;  ///< For the games and the bot's stderr, if they are to be kept.
};

/// Throws InputError if the game is not Battleship, or the opponent cannot play.
void play_sitting(const intake::Context& context, const SittingRequest& request);

}  // namespace seabattle::tools
