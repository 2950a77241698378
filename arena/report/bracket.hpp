// A knockout's bracket, drawn for a terminal and for a web page. Each is empty without a knockout.
#pragma once

#include <string>

#include "arena/report/results.hpp"

namespace seabattle::report {

/// Of the last 16 at most, so that it fits a screen.
std::string bracket_text(const Results& results);

std::string bracket_html(const Results& results);

}  // namespace seabattle::report
