// The files of web/, which are compiled in.
#pragma once

#include "arena/support/embedded.hpp"

namespace seabattle {

std::span<const EmbeddedFile> report_web_files();

}  // namespace seabattle
