// Config files, which stand in for the flags and bots of `run` and `ladder`.
#pragma once

#include <vector>

#include "arena/cli/command.hpp"
#include "arena/intake/candidate.hpp"

namespace seabattle::cli {

/// Reads the --config file, if there is one. Its values fill in the `options` that no flag gave, and its
/// bots are returned. Throws InputError.
std::vector<intake::Candidate> apply_config(Arguments& arguments, const std::vector<Option>& options);

}  // namespace seabattle::cli
