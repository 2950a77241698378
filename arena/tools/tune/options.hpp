// The options that `tune` alone has.
#pragma once

#include "arena/support/arguments.hpp"
#include "arena/tools/parameters/parameter.hpp"

namespace seabattle::tools {

std::vector<Option> tuning_options();

/// --param and --whole.
std::vector<Parameter> read_tuned_parameters(const Arguments& arguments);

}  // namespace seabattle::tools
