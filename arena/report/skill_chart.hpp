// Shooting against hiding, as a chart for a terminal.
#pragma once

#include <string>

#include "arena/report/results.hpp"

namespace seabattle::report {

/// Empty unless two or more bots were measured against one field.
std::string skill_chart(const Results& results);

}  // namespace seabattle::report
