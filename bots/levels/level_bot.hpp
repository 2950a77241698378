// A built-in level at Battleship.
#pragma once

#include "bots/levels/levels.hpp"
#include "bots/sdk/bot.hpp"

namespace seabattle::bots {

struct Halves {
    std::function<std::unique_ptr<Shooter>(const Rules&, Random)> shooter;
    std::function<std::unique_ptr<Placer>(const Rules&, Random)> placer;
};

/// A shooter and a placer as one Battleship bot. `judgement` is the chance that it gives up the right ship
/// after a mine.
std::unique_ptr<sdk::Bot> level_bot(const Halves& halves, double judgement, const sdk::Match& match);

}  // namespace seabattle::bots
