// Works out how a folder with no bot.json is built and run, from the table of languages.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "arena/host/bot_view.hpp"
#include "arena/store/manifest.hpp"

namespace seabattle::intake {

/// How the folder's bot is built and run, with the tools that it can see. A project file that the build
/// needs is written into the folder. With `as_built`, only what needs no further build is looked at. Throws
/// an InputError that starts with `shown` if there is no such way, or more than one.
store::Manifest recognise(const fs::path& folder, const host::BotView& view, const std::string& shown,
                          bool as_built = false);

/// The stamp of each program and jar in a folder, to tell afterwards what a build has made.
using ProgramStamps = std::map<fs::path, std::string>;
ProgramStamps stamp_programs(const fs::path& folder);

/// The command for the program that a build has made; none if it made none. Throws InputError if several
/// could be the bot.
std::vector<std::string> command_for_made(const fs::path& folder, const ProgramStamps& before,
                                          const store::Manifest& manifest, const std::string& shown);

}  // namespace seabattle::intake
