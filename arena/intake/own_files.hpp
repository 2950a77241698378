// Which files are a bot, and their hashes when it enters. tournament/file_watch.hpp holds it to them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arena/model/entrant.hpp"
#include "arena/support/files.hpp"

namespace seabattle::intake {

/// The files that its command names, also as `--option=FILE`. Of a confined bot that owns its folder, only
/// those within it.
std::set<std::string> files_named_by(const model::Launch& launch);

/// Fills in `files`, and `hash` if it is empty: the program, the files that the command names, and a folder's
/// bot.json and code.
void record_code(model::Entrant& bot);

/// Fills in `data` with the rest of its folder, but for what no bot reads: notes, logs, results, and with
/// `is_built` the sources.
void record_data(model::Entrant& bot, bool is_built);

}  // namespace seabattle::intake
