// Where new results go.
#pragma once

#include <optional>
#include <string>

#include "arena/support/files.hpp"

namespace seabattle::matches {

/// The folder that was `given`, or else a new name with `label` in it, under results/. Makes nothing. Throws
/// InputError if it is taken or cannot be written.
fs::path results_folder(const std::optional<fs::path>& given, const std::string& label);

}  // namespace seabattle::matches
