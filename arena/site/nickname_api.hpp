// An entrant chooses what visitors and rivals call them.
#pragma once

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

Response put_nickname(const LadderVisit& visit, const Request& request);

}  // namespace seabattle::site
