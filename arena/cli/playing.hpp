// The part that run, resume, compare and merge share: play what is missing, then report.
#pragma once

#include "arena/cli/line_up.hpp"
#include "arena/store/database.hpp"

namespace seabattle::cli {

/// Makes the results folder for a new tournament, and plays it. Gives the exit status.
int start_tournament(host::Host& host, const Arguments& arguments, const store::Settings& settings,
                     LineUp entered, const fs::path& folder, int jobs);

/// Plays the matches that are missing, and reports, also after an interrupt. Gives the exit status.
int finish_tournament(host::Host& host, const Arguments& arguments, store::Database& database, int jobs);

/// Tells the store of submitted bots that this tournament needs its bots' files.
void note_stored_bots(const store::Database& database);

/// Writes the report files, and prints the leaderboard or, with --json, its JSON.
void publish(const Arguments& arguments, const store::Database& database);

}  // namespace seabattle::cli
