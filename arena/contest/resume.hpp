// Finishes a tournament, and extends it with more games or more bots.
#pragma once

#include <optional>

#include "arena/contest/standings.hpp"
#include "arena/intake/line_up.hpp"

namespace seabattle::contest {

struct ResumeRequest {
    fs::path folder;
    std::optional<std::int64_t> games;  ///< For each pairing, if there are to be more.
    intake::EntryList newcomers;
    std::vector<fs::path> unwatched;  ///< Data files of its bots that may change from now on.
    std::optional<int> lanes;         ///< Replaces the stored setting.
};

/// Repeating a request adds nothing twice.
Standings resume_tournament(const intake::Context& context, ResumeRequest request);

}  // namespace seabattle::contest
