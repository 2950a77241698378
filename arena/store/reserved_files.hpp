// The files that show a folder to hold results, which a new tournament must not overwrite.
#pragma once

#include <array>

namespace seabattle::store {

inline constexpr std::array reserved_files{"leaderboard.json", "leaderboard.csv", "leaderboard.md",
                                           "report.html",      "tune.json",       "calibration.json"};

}  // namespace seabattle::store
