// Prints how a tournament stands.
#pragma once

#include "arena/cli/command.hpp"
#include "arena/report/report.hpp"
#include "arena/contest/standings.hpp"

namespace seabattle::cli {

using StandingsJson = Json (*)(const report::Results&);

/// The leaderboard, or with --json its JSON. Then throws if the report files could not be written.
void show_standings(const Arguments& arguments, const contest::Standings& standings,
                    StandingsJson json_of = report::leaderboard_json);

/// The same after play, with where the results are. Gives the exit status.
int show_played(const Arguments& arguments, const contest::Standings& standings);

}  // namespace seabattle::cli
