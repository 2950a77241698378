#include "arena/store/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace seabattle::store {
namespace {

constexpr std::array nickname_adjectives{
    "amber",  "bold",   "brisk",  "calm",  "coral", "deep",  "eager",  "foggy", "gentle", "golden", "hardy",
    "jolly",  "keen",   "lively", "lucky", "merry", "misty", "nimble", "polar", "quiet",  "rapid",  "salty",
    "silver", "steady", "stormy", "sunny", "swift", "tidal", "true",   "vivid", "windy",  "wise"};
constexpr std::array nickname_nouns{
    "anchor", "barge",   "beacon", "buoy",     "canoe",   "clipper", "compass", "cutter",
    "dinghy", "dolphin", "ferry",  "frigate",  "galleon", "gull",    "harbour", "heron",
    "kayak",  "ketch",   "lagoon", "mast",     "narwhal", "orca",    "otter",   "pelican",
    "puffin", "reef",    "rudder", "schooner", "sextant", "sloop",   "tern",    "yawl"};

auto* entry_named(auto& entries, const std::string& name) {
    const auto found = std::ranges::find_if(entries, [&](const RosterEntry& entry) {
        return entry.name == name || std::ranges::count(entry.former_names, name) > 0;
    });
    return found == entries.end() ? nullptr : &*found;
}

}  // namespace

RosterEntry* Roster::find(const std::string& name) {
    return entry_named(entries, name);
}

const RosterEntry* Roster::find(const std::string& name) const {
    return entry_named(entries, name);
}

void Roster::give_nicknames() {
    std::set<std::string> taken{""};
    for (const RosterEntry& entry : entries) {
        taken.insert({entry.name, entry.nickname});
    }
    std::random_device chance;
    for (RosterEntry& entry : entries) {
        for (int tries = 0; entry.nickname.empty(); ++tries) {
            const std::string nickname =
                fmt::format("{}-{}{}", nickname_adjectives[chance() % nickname_adjectives.size()],
                            nickname_nouns[chance() % nickname_nouns.size()],
                            tries < 10 ? "" : fmt::format("-{}", tries));
            entry.nickname = taken.insert(nickname).second ? nickname : "";
        }
    }
}

}  // namespace seabattle::store
