// Who has handed in what, for `seabattle roster`.
#pragma once

#include "arena/store/bot_index.hpp"
#include "arena/support/terminal.hpp"

namespace seabattle::roster {

Json listing_json(store::BotIndex index);
std::string listing_text(const store::BotIndex& index, Style style);

}  // namespace seabattle::roster
