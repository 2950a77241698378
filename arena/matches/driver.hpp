// Drives a match, whoever is in its seats: a bot's process, or a guest such as a person or a recording.
// Tournaments, checks and people all play through put_request(). Only the requests of lanes travel together
// (bot_channel.hpp).
#pragma once

#include <array>
#include <optional>

#include "arena/matches/match.hpp"
#include "arena/matches/running_bot.hpp"

namespace seabattle::matches {

/// Puts the match's pending request to the player, and gives the match the answer or the forfeit. A failure
/// of the machine passes through.
void put_request(Match& match, const Request& request, Player& player);

/// Plays the match's next game to its end.
void play_game(Match& match, const std::array<Player*, 2>& players);

/// A seat with a process of its own.
struct SeatedBot {
    /// The bot's own limit for starting takes the place of that in `terms`.
    SeatedBot(const host::Job& job, host::CoreLease& core, const model::Launch& launch, MatchTerms terms,
              SeedSource seeds, BotHooks hooks = {});

    /// Says `hello` ahead of the first game. A bot that fails is dismissed, and its foul returned.
    struct Refusal {
        Foul foul;
        bool declined = false;
    };
    std::optional<Refusal> greet();

    /// Sends what is left to say, and gives the process a second to exit.
    void leave();

    model::Usage usage();

    Seat seat;
    RunningBot process;
};

/// Plays a whole match, and then lets the bots exit.
std::vector<games::GameRecord> play_match(MatchSetup setup, const std::array<SeatedBot*, 2>& bots);

}  // namespace seabattle::matches
