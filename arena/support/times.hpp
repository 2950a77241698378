// Moments, as people write them and as they are stored.
#pragma once

#include <ctime>
#include <optional>
#include <string>

namespace seabattle {

/// Such as `2026-01-31T12:00:00Z`.
std::string utc_text(std::time_t moment);

/// A date and a time as in ISO 8601, in local time unless it has a `Z` or an offset. A date alone means the
/// end of that day. Nothing for any other text, or a day that the calendar does not have.
std::optional<std::time_t> parse_time(const std::string& text);

}  // namespace seabattle
