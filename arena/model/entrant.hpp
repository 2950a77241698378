// A bot as it entered a tournament: its name, how it starts, and what its files were.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arena/model/launch.hpp"

namespace seabattle::model {

/// Stored by number: add at the end only.
enum class Origin { level, submitted, outside };

struct Entrant {
    std::string name;  ///< Untrusted.
    Origin origin = Origin::outside;
    Launch launch;
    std::optional<int> version;  ///< Of a submitted bot.
    std::string hash;
    std::map<std::string, std::string> files;  ///< The hash of each file that must not change, by path.

    /// The other files of an author's folder, such as weights: each one's path within it, and its hash. They
    /// are no part of `hash`, and one is dropped when the bot turns out to write it.
    std::vector<std::pair<std::string, std::string>> data;
};

}  // namespace seabattle::model
