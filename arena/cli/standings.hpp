// Prints how a tournament stands.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/contest/standings.hpp"

namespace seabattle::cli {

/// As its format tells it, or with --json as leaderboard.json. Then throws if the report files could not be
/// written.
void show_standings(const Arguments& arguments, const contest::Standings& standings);

/// The same after play, with the format's own JSON and where the results are. Gives the exit status.
int show_played(const Arguments& arguments, const contest::Standings& standings);

}  // namespace seabattle::cli
