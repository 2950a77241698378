#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "arena/tournament/bot_player.hpp"

namespace seabattle::tournament {

/// A bot that forfeits this many games running forfeits the rest of the match unplayed.
inline constexpr int forfeits_to_abandon = 3;

/// Plays a match's games, and then lets the bots exit. In solo play, seat 1 is null.
std::vector<games::GameRecord> play_match(
    int games, const std::function<std::unique_ptr<games::Referee>(int game)>& referee_for,
    const std::array<BotPlayer*, 2>& players);

}  // namespace seabattle::tournament
