// Writes a tuning's result into its bot's bot.json, and leaves the rest of that file as its author wrote it.
#pragma once

#include "arena/intake/candidate.hpp"
#include "arena/tools/tune/tuning.hpp"

namespace seabattle::tools {

/// The bot.json of a bot that is a folder, which need not have one yet. Throws BadField for any other bot.
fs::path manifest_to_apply_to(const intake::Candidate& bot);

/// Each value that was tested goes into `env`, and takes the place of its `{NAME}`. Says what was done.
std::string apply_tuning(const Tuning& tuning, const fs::path& manifest);

}  // namespace seabattle::tools
