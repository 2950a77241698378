// The data behind the report's web page.
#pragma once

#include <string>

#include "arena/report/results.hpp"

namespace seabattle::report {

/// The JSON text that report.html draws; web/data.js describes it. Leaves out replays to stay within `bytes`.
std::string page_data(const Results& results, const MatchFinder& find_match, std::size_t bytes);

}  // namespace seabattle::report
