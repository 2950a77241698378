#pragma once

#include "arena/cli/command.hpp"
#include "arena/store/database.hpp"

namespace seabattle::cli {

/// For an interrupt, which must be answered at once. If the full reports would take long, prints the
/// leaderboard alone and gives true.
bool print_standings_if_large(const Arguments& arguments, const store::Database& database);

}  // namespace seabattle::cli
