// What tools and systems leave beside a bot, and is no part of it.
#pragma once

#include <functional>
#include <vector>

#include "arena/support/files.hpp"

namespace seabattle::intake {

/// Whether a path within a hand-in is litter, or lies in some. Some is known only by what stands beside it,
/// so `exists` must say whether the hand-in holds another path.
bool is_litter(const fs::path& entry, const std::function<bool(const fs::path&)>& exists);

/// The same for a hand-in that is a folder on disk.
bool is_litter_in(const fs::path& folder, const fs::path& entry);

/// What a folder holds itself, sorted and without litter.
std::vector<fs::path> tidy_entries(const fs::path& folder);

/// The plain files below a folder, relative to it and sorted, without litter and installed packages. It stops
/// at as many as a bot may have.
std::vector<fs::path> tidy_files(const fs::path& folder);

}  // namespace seabattle::intake
