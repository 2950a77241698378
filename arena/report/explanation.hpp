// Whether the best bot is ahead of the next by shooting or by hiding, in a sentence.
#pragma once

#include <string>

#include "arena/report/results.hpp"

namespace seabattle::report {

/// Printable. Empty if the game has no such figures.
std::string explanation(const Results& results);

}  // namespace seabattle::report
