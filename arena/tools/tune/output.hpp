// A tuning's progress and its result, for a terminal and as JSON.
#pragma once

#include <span>
#include <string>

#include "arena/support/terminal.hpp"
#include "arena/tools/tune/tuning.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

std::string tuning_status(const Tuning& tuning);
std::string tuning_text(const Tuning& tuning, Style style);
Json tuning_json(const Tuning& tuning);

}  // namespace seabattle::tools
