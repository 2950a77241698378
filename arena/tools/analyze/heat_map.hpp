// Each cell's chance of holding a ship, and the best shot, for a terminal and as JSON.
#pragma once

#include <string>

#include "arena/analysis/position.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

/// The second adds the count of fleets and the best shot.
std::string heat_grid_text(const Rules& rules, const analysis::HeatMap& map, Style style);
std::string heat_map_text(const Rules& rules, const analysis::HeatMap& map, Style style);
Json heat_map_json(const Rules& rules, const analysis::HeatMap& map);

}  // namespace seabattle::tools
