// Both are made from cli::commands(), so that neither can drift from the parser.
#pragma once

#include <string>

namespace seabattle::manual {

std::string man_page();
std::string bash_completion();

}  // namespace seabattle::manual
