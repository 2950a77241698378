// Whether a rule set's fleet fits on its board at all.
#pragma once

#include <vector>

#include "protocol/berths.hpp"

namespace seabattle {

/// One berth for each entry of Berths::largest_first(), found by a bounded, repeatable search.
/// Throws an InputError that says why there is none.
std::vector<Berth> pack_fleet(const Berths& berths);

/// Throws an InputError if the ships or mines need more room than the board has.
void check_area(const Berths& berths);

}  // namespace seabattle
