#include "arena/report/web_files.hpp"

#include <algorithm>

#include "arena/support/embedded.hpp"

namespace seabattle {
std::span<const EmbeddedFile> report_web_files();
}

namespace seabattle::report {
std::string_view web_file(std::string_view path) {
    return std::ranges::find(report_web_files(), path, &EmbeddedFile::path)->content;
}

}  // namespace seabattle::report
