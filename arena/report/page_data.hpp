#pragma once

#include <string>

#include "arena/stats/summary.hpp"

namespace seabattle::report {

/// The JSON text that report.html draws; web/data.js describes it. Leaves out replays to stay within `bytes`.
std::string page_data(const store::Database& database, const stats::Summary& summary, std::size_t bytes);

}  // namespace seabattle::report
