// Files that are part of the program, such as the starters and the web page.
#pragma once

#include <span>
#include <string_view>

namespace seabattle {

/// A file compiled into the program by `seabattle_embed` in CMake.
struct EmbeddedFile {
    std::string_view path;  ///< Relative to the embedded folder.
    std::string_view content;
};

}  // namespace seabattle
