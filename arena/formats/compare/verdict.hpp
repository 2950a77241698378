// The result of `compare`, in words and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "arena/formats/compare/test.hpp"
#include "arena/report/headline.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::formats {

/// The `--json` output of `compare`.
Json comparison_json(const ComparisonResult& result);

/// The lead of A in Elo, such as `+12 ± 15`.
std::string comparison_difference(const ComparisonResult& result);

/// A short line for a progress bar, such as `LLR 1.32 (-2.94, 2.94), +12 ± 15 Elo`.
std::string comparison_status(const ComparisonResult& result);

/// The verdict in one sentence, with no newline. Makes the names printable.
report::Headline comparison_headline(const ComparisonResult& result, std::string_view name_a,
                                     std::string_view name_b);

}  // namespace seabattle::formats
