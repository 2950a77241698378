// The output of `seabattle bench`.
#pragma once

#include <span>
#include <string>

#include "arena/support/terminal.hpp"
#include "arena/tools/bench/result.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::tools {

/// `bots`, and the paired `differences`. Every entry has played the same games, one or more.
Json bench_json(std::span<const BenchResult> entries, int match_length);
std::string bench_text(std::span<const BenchResult> entries, int match_length, Style style);

/// Its first forfeit, with the end of its stderr. Empty if it has none.
std::string first_forfeit_text(const BenchResult& entry, std::string_view unit = "fleet");

}  // namespace seabattle::tools
