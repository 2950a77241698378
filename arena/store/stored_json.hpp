// Reading a JSON file that the arena wrote, and that has a `format`.
#pragma once

#include <functional>

#include "arena/support/files.hpp"

namespace seabattle::store {

/// Hands the content to `take`. Throws an InputError that names the file if it is of a newer format, or if
/// `take` misses a field or finds one of another type.
void read_stored_json(const fs::path& file, int newest_format, const std::function<void(const Json&)>& take);

}  // namespace seabattle::store
