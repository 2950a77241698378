// The result of `compare`, in words and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "arena/formats/compare/test.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::formats {

/// The `--json` output of `compare`.
Json comparison_json(const ComparisonResult& result);

/// A short line for a progress bar, such as `LLR 1.32 (-2.94, 2.94), +12 ± 15 Elo`.
std::string comparison_status(const ComparisonResult& result);

/// The verdict in one sentence, with no newline. Makes the names printable.
std::string comparison_sentence(const ComparisonResult& result, std::string_view name_a,
                                std::string_view name_b);

}  // namespace seabattle::formats
