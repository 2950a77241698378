// When the roster's entries are renamed, joined or parted, a ladder's versions go with them, and keep their
// games.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/store/bot_index.hpp"

namespace seabattle::formats {

/// As roster::follow_moves(), and then each name has one version again.
void follow_roster(const store::BotIndex& index, model::Plan& plan);

}  // namespace seabattle::formats
