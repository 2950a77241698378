// Config files, which stand in for flags, and for the bots of `run` and `ladder`.
#pragma once

#include <vector>

#include "arena/cli/command.hpp"
#include "arena/intake/candidate.hpp"

namespace seabattle::cli {

/// For a command that takes --config: that file, or else a seabattle.json, fills in the options that no flag
/// gave. Throws InputError.
void apply_config(Arguments& arguments, const Command& command);

/// The bots of the file that was applied. Those of a seabattle.json count only if the user names none.
std::vector<intake::Candidate> configured_bots(const Arguments& arguments);

}  // namespace seabattle::cli
