// Causes of a failure that lie in how a bot's files were saved or are named.
#pragma once

#include <optional>
#include <string>

#include "arena/intake/causes.hpp"

namespace seabattle::intake {

/// The cause and its cure, if both the bot's stderr and its files show it.
std::optional<std::string> file_fault(const Failure& failure);

}  // namespace seabattle::intake
