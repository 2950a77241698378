// Hand-ins whose author could not be told. Until that is settled, nobody who may be the author counts as
// having handed in nothing.
#pragma once

#include "arena/store/bot_index.hpp"

namespace seabattle::roster {

/// Replaces what was noted of that hand-in. With no names, it is settled.
void note_doubt(store::BotIndex& index, const std::string& hand_in, const std::vector<std::string>& names);

/// A sentence on a hand-in that may be this entry's, or nothing.
std::string doubt_about(const store::BotIndex& index, const std::string& name);

}  // namespace seabattle::roster
