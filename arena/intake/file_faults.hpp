// Causes of a failure that lie in how a bot's files were saved or are named.
#pragma once

#include <optional>
#include <string>

#include "arena/intake/causes.hpp"

namespace seabattle::intake {

/// The cause and its cure, if both the bot's stderr and its files show it.
std::optional<std::string> file_fault(const Failure& failure);

/// The same for a Git LFS pointer in the place of a file that the bot's source names, or of a source file.
std::optional<std::string> lfs_pointer_in_use(const fs::path& folder);

}  // namespace seabattle::intake
