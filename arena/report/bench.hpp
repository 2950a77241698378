// The output of `seabattle bench`.
#pragma once

#include <span>
#include <string>

#include "arena/model/bench_result.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// `bots`, and the paired `differences`. Every entry has fired at the same fleets, and at one or more.
Json bench_json(std::span<const model::BenchResult> entries);
std::string bench_text(std::span<const model::BenchResult> entries, Style style);

}  // namespace seabattle::report
