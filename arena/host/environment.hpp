// The variables that a bot starts with, and where its program is found.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/model/launch.hpp"

namespace seabattle::host {

/// On a confined bot's PATH, for names that scripts expect and the system may lack.
inline constexpr const char* alias_folder = "/aliases";

using Environment = std::map<std::string, std::string>;

/// The arena's own variables for an unconfined bot, or a clean few for a confined one; then what tells
/// runtimes their limits; then the bot's own.
Environment bot_environment(const model::Launch& launch);

/// `NAME=value` for each.
std::vector<std::string> assignments(const Environment& environment);

/// Where a shell would find `program`, given a PATH. A name with a slash is relative to `folder`.
std::optional<std::string> find_program(const std::string& program, const std::string& search_path,
                                        const std::string& folder);

}  // namespace seabattle::host
