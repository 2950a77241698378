// Writes a starter bot, from the copies of bots/starters that are compiled into the arena.
#pragma once

#include <string>

#include "arena/support/files.hpp"

namespace seabattle::intake {

/// Gives the language by its usual name. Throws InputError if there is no such starter, or the folder is
/// neither new nor empty.
std::string write_starter(const std::string& language_given, const fs::path& folder);

/// A zip that holds it in the folder `my-bot`.
std::string starter_zip(const std::string& language_given);

}  // namespace seabattle::intake
