// Proves that a stored tournament is whole, and that its games went as it says.
#pragma once

#include <functional>
#include <string>

#include "arena/support/files.hpp"

namespace seabattle::contest {

struct Verification {
    std::int64_t games = 0;
    std::int64_t disagreements = 0;
    std::int64_t lost_matches = 0;  ///< That a complete tournament should hold.
    std::int64_t lost_games = 0;    ///< That the folder is known to have held once.
    bool lost_log = false;          ///< See Database::has_lost_its_log.

    bool ok() const { return disagreements == 0 && lost_matches == 0 && lost_games == 0 && !lost_log; }
};

/// Calls `disagree` at once for each game that is not as stored.
Verification verify_tournament(const fs::path& folder,
                               const std::function<void(std::int64_t id, const std::string& why)>& disagree);

}  // namespace seabattle::contest
