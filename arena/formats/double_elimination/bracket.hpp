// The shape of a double elimination: its rounds in the order of play, and where the bots of each come from.
#pragma once

#include <span>

#include "arena/formats/rounds/results.hpp"

namespace seabattle::formats {

enum class BracketPart { winners, losers, grand_final };

/// One side of a pairing: the winner or the loser of an earlier one, or in the first round a seed.
struct Feed {
    std::optional<std::size_t> round;
    std::size_t index = 0;  ///< Of the pairing in that round, or the seed from 0.
    bool takes_loser = false;
};

struct EliminationRound {
    BracketPart part = BracketPart::winners;
    std::string title;
    std::vector<std::array<Feed, 2>> pairings;
};

/// The last is the replay of the grand final, which is not always played.
std::vector<EliminationRound> double_elimination_rounds(std::size_t bots);

/// Nobody if it is a bye, or is not decided yet. The bots are seeded in the order of the plan.
int bot_from(const Feed& feed, std::size_t bots, std::span<const RoundResults> played);

/// Whether the bot that came to the grand final unbeaten has lost it in play.
bool needs_replay(const PairingResult& grand_final);

}  // namespace seabattle::formats
