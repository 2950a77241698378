// Groups: one round in which each group plays a round robin, and then a knockout of the best of each.
#pragma once

#include "arena/formats/rounds/points_table.hpp"
#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

struct Group {
    std::string name;
    std::vector<PointsRow> rows;  ///< The best first, without the withdrawn.
};

struct GroupStage {
    RoundsOutcome outcome;  ///< Its places are from 0, by each bot's place in its group.
    std::vector<Group> groups;
};

model::Round group_round(const model::Plan& plan, int groups);
GroupStage group_stage(const model::Plan& plan, const Scoreboard& board, int groups);

/// The seeds of the knockout: the winners, then the runners-up and so on, with those of one group far apart.
std::vector<int> qualifiers(const model::Plan& plan, const std::vector<Group>& groups, int advance);

}  // namespace seabattle::formats
