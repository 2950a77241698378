// The commands that take a bot with parameters, and go on from a stored order.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/tools/parameters/order.hpp"

namespace seabattle::cli {

/// Of those of `options` that are given, and decide the games.
tools::Order read_order(const Arguments& arguments, const std::vector<Option>& options);

/// Here alone, a command needs no name.
intake::Candidate read_parameter_bot(const std::string& given, const std::string& name);

/// Repeats the stored order of that command, from the folder where it was given. `given` are the arguments of
/// `resume`.
int resume_order(const Arguments& given, const tools::Order& order, const std::string& command);

}  // namespace seabattle::cli
