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
enum class Origin { level, submitted, outside, person };

struct Entrant {
    std::string name;  ///< Untrusted.
    Origin origin = Origin::outside;
    Launch launch;
    std::optional<int> version;  ///< Of a submitted bot, or under open entry of any but a level.
    std::string hash;
    std::map<std::string, std::string> files;  ///< The hash of each file that must not change, by path.

    /// The other files of an author's folder, such as weights: each one's path within it, and its hash. They
    /// are no part of `hash`, and one is dropped when the bot turns out to write it.
    std::vector<std::pair<std::string, std::string>> data;

    bool retired = false;  ///< Another version has its place, and its `name` is NAME@VERSION.
    bool withdrawn = false;
    bool voided = false;  ///< It is withdrawn, and its games count for nobody.
    bool absent = false;  ///< Its files were gone when play last went on.

    std::string nickname;  ///< What visitors and rivals see in place of its name, as last known, if anything.
    std::string entered_as;  ///< Its lasting name, if that is no longer what its `name` gives.

    friend bool operator==(const Entrant&, const Entrant&) = default;

    bool is_ranked() const { return !retired && !withdrawn; }
    bool plays() const { return is_ranked() && !absent; }

    /// The name that all its versions share.
    std::string bare_name() const {
        const bool has_version = version && name.ends_with("@" + std::to_string(*version));
        return has_version ? name.substr(0, name.rfind('@')) : name;
    }

    std::string name_with_version() const {
        return version ? bare_name() + "@" + std::to_string(*version) : name;
    }
};

}  // namespace seabattle::model
