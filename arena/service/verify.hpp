// Proves that a stored tournament is whole, and that its games went as it says.
#pragma once

#include <functional>
#include <string>

#include "arena/support/files.hpp"

namespace seabattle::service {

struct Verification {
    std::int64_t games = 0;
    std::int64_t disagreements = 0;
    std::int64_t lost_matches = 0;

    bool ok() const { return disagreements == 0 && lost_matches == 0; }
};

/// Calls `disagree` at once for each game that is not as stored.
Verification verify_tournament(const fs::path& folder,
                               const std::function<void(std::int64_t id, const std::string& why)>& disagree);

}  // namespace seabattle::service
