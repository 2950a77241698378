// A tuning's parameters, its progress and its result, for a terminal and as JSON.
#pragma once

#include <span>
#include <string>

#include "arena/support/terminal.hpp"
#include "arena/tools/tune/tuning.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

/// `edge=1.25 depth=3`.
std::string values_text(std::span<const Parameter> parameters, std::span<const double> values);

/// One line that says how each was understood.
std::string parameters_text(std::span<const Parameter> parameters);

std::string tuning_status(const Tuning& tuning);
std::string tuning_text(const Tuning& tuning, Style style);
Json tuning_json(const Tuning& tuning);

}  // namespace seabattle::tools
