// How one bot did at firing on given fleets.
#pragma once

#include <string>
#include <vector>

#include "arena/model/usage.hpp"

namespace seabattle::model {

struct BenchResult {
    std::string name;
    std::vector<int> shots;  ///< By fleet. A forfeit or a resignation counts as a shot at every cell.
    std::int64_t forfeits = 0;
    std::string first_forfeit;
    Usage usage;
};

}  // namespace seabattle::model
