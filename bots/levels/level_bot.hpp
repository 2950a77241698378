// A built-in level at Battleship.
#pragma once

#include "bots/levels/levels.hpp"
#include "bots/sdk/bot.hpp"

namespace seabattle::bots {

/// The level's shooter and placer as one Battleship bot.
std::unique_ptr<sdk::Bot> level_bot(const Level& level, const sdk::Match& match);

}  // namespace seabattle::bots
