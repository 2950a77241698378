// Groups: one round in which each group plays a round robin, and then a knockout of the best of each.
#pragma once

#include <vector>

#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

model::Round group_round(const model::Plan& plan);

/// With the group round alone. Its places are from 0, by each bot's place in its group.
Contest group_contest(const model::Plan& plan, const Scoreboard& board);

/// The seeds of the knockout: the winners, then the runners-up and so on, with those of one group far apart.
std::vector<int> qualifiers(const model::Plan& plan, const std::vector<Group>& groups);

}  // namespace seabattle::formats
