// The result of `compare`, in words and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "arena/stats/comparison.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::report {

/// The `--json` output of `compare`.
Json comparison_json(const stats::ComparisonResult& result);

/// A short line for a progress bar, such as `LLR 1.32 (-2.94, 2.94), +12 ± 15 Elo`.
std::string comparison_status(const stats::ComparisonResult& result);

/// The verdict in one sentence, with no newline. Makes the names printable.
std::string comparison_sentence(const stats::ComparisonResult& result, std::string_view name_a,
                                std::string_view name_b);

}  // namespace seabattle::report
