// The built-in levels at dice and the duel.
#pragma once

#include "bots/levels/levels.hpp"

namespace seabattle::bots {

std::unique_ptr<sdk::Responder> dice_player(Skill skill);
std::unique_ptr<sdk::Responder> duel_player(Skill skill);

}  // namespace seabattle::bots
