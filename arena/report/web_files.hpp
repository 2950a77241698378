// The static report's page, script and styles, as the build has bundled them from web/.
#pragma once

#include <string_view>

namespace seabattle::report {

/// Such as `report.css`.
std::string_view web_file(std::string_view path);

}  // namespace seabattle::report
