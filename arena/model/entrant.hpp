// A bot as it entered a tournament: its name, how it starts, and what its files were.
#pragma once

#include <map>
#include <optional>
#include <string>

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
};

}  // namespace seabattle::model
