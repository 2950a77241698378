// Who is on a ladder. It has one bot for each name, and a new version retires the one before.
#pragma once

#include "arena/service/line_up.hpp"

namespace seabattle::service {

/// Enters the latest version of every submitted bot, and the bots of `named`, unless they are on it as they
/// are. Gives how many entered. A submitted bot that cannot play is left out, and its old version plays on.
int enter_ladder(const Context& context, const host::Job& job, const games::Game& game, model::Plan& plan,
                 const Field& named);

}  // namespace seabattle::service
