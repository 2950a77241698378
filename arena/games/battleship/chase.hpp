// What is left to do at each stage of sinking a fleet, by yardsticks that fit different kinds of shooter.
// docs/internals/statistics.md says how they complete a game that was cut short.
#pragma once

#include <span>
#include <vector>

#include "arena/games/metric.hpp"
#include "protocol/fleet.hpp"

namespace seabattle::games {

/// False where the enemy's play changes the task: mines sink ships, and a fleet's losses shrink its salvos.
inline bool has_own_chase(const Rules& rules) {
    return rules.mines == 0 && rules.shots != Rules::shots_afloat;
}

/// The start, the end, and a few positions between. `shots` are cell indexes.
std::vector<Waypoint> waypoints(const Rules& rules, const Fleet& fleet, std::span<const int> shots);

}  // namespace seabattle::games
