// The built-in levels at dice and the duel.
#pragma once

#include "bots/levels/levels.hpp"

namespace seabattle::bots {

std::unique_ptr<sdk::Responder> dice_player(Tactics tactics);
std::unique_ptr<sdk::Responder> duel_player(Tactics tactics);

}  // namespace seabattle::bots
