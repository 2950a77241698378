// A row for each of a ladder's entrants, for its organiser: all who are on the roster or invited, or have
// handed anything in.
#pragma once

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

/// `file` is `entrants`, for JSON, or that with `.csv` or `.xlsx`.
Response list_entrants(const LadderVisit& visit, const std::string& file);

}  // namespace seabattle::site
