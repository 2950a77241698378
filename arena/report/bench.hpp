// The output of `seabattle bench`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/store/usage.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

struct BenchEntry {
    std::string name;
    std::vector<int> shots;  ///< By fleet; every entry fired at the same ones, and at one or more.
    std::int64_t forfeits = 0;
    store::Usage usage;
};

/// `bots`, and the paired `differences`.
Json bench_json(std::span<const BenchEntry> entries);
std::string bench_text(std::span<const BenchEntry> entries, Style style);

}  // namespace seabattle::report
