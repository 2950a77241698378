// Who is on a ladder. It has one bot for each name, and a new version retires the one before.
#pragma once

#include "arena/intake/line_up.hpp"

namespace seabattle::formats {

/// Enters the latest version of every submitted bot, and the bots of `named`, unless they are on it as they
/// are. Gives how many entered. A submitted bot that cannot play is left out, and its old version plays on.
int enter_ladder(const intake::Context& context, const host::Job& job, const games::Game& game,
                 model::Plan& plan, const intake::EntryList& named);

}  // namespace seabattle::formats
