// What a check of one bot against the protocol found.
#pragma once

#include <string>
#include <vector>

#include "arena/model/usage.hpp"

namespace seabattle::model {

struct CheckResult {
    std::vector<std::string> problems;  ///< Printable, as are the warnings.
    std::vector<std::string> warnings;
    int games = 0;
    int lanes = 0;  ///< That it offers.
    Usage usage;
    std::string build_output;  ///< The end of what a failed build printed, as it printed it.
};

}  // namespace seabattle::model
