// A built-in level at Battleship.
#pragma once

#include "bots/levels/levels.hpp"
#include "bots/sdk/bot.hpp"

namespace seabattle::bots {

struct Halves {
    std::function<std::unique_ptr<Shooter>(const Rules&, Random)> shooter;
    std::function<std::unique_ptr<Placer>(const Rules&, Random)> placer;
};

/// A shooter and a placer as one Battleship bot.
std::unique_ptr<sdk::Bot> level_bot(const Halves& halves, Skill skill, const sdk::Match& match);

}  // namespace seabattle::bots
