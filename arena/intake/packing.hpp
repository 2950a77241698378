// Makes a zip in memory, with libarchive.
#pragma once

#include <string>

#include "arena/support/embedded.hpp"

namespace seabattle::intake {

/// The files lie in `folder` within it.
std::string zip_of(const std::string& folder, std::span<const EmbeddedFile> files);

}  // namespace seabattle::intake
