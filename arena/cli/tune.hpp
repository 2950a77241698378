// Going on with a tuning, for `resume`.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/tools/tune/tuning_file.hpp"

namespace seabattle::cli {

/// Repeats the stored order, from the folder where it was given. `given` are the arguments of `resume`.
int resume_tuning(const Arguments& given, const tools::TuningOrder& order);

}  // namespace seabattle::cli
