// Closing a ladder. While it is open, an entrant can hand a bot in again until its rating is a lucky one. So
// a closed ladder takes no more versions, and rates the last ones on fresh games alone.
#pragma once

#include "arena/model/plan.hpp"

namespace seabattle::formats {

/// Each says whether it has changed anything. `in_time` may still enter, and are as NAME@VERSION.
bool close_ladder(model::Plan& plan, const std::vector<std::string>& in_time = {});

/// Every game counts again.
bool reopen_ladder(model::Plan& plan);

}  // namespace seabattle::formats
