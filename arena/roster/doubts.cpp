#include "arena/roster/doubts.hpp"

#include <algorithm>

namespace seabattle::roster {
namespace {

int versions_given(const store::BotIndex& index, const std::vector<std::string>& names) {
    int count = 0;
    for (const std::string& name : names) {
        count += index.last_version.contains(name) ? index.last_version.at(name) : 0;
    }
    return count;
}

}  // namespace

void note_doubt(store::BotIndex& index, const std::string& hand_in, const std::vector<std::string>& names) {
    std::erase_if(index.roster.doubts, [&](const store::Doubt& doubt) { return doubt.hand_in == hand_in; });
    if (!names.empty()) {
        index.roster.doubts.push_back({hand_in, names, versions_given(index, names)});
    }
}

std::string doubt_about(const store::BotIndex& index, const std::string& name) {
    const std::vector<store::Doubt>& doubts = index.roster.doubts;
    const auto is_meant = [&](const std::string& other) {
        return index.roster.find(other) == index.roster.find(name);
    };
    for (const store::Doubt& doubt : doubts) {
        if (std::ranges::any_of(doubt.names, is_meant) &&
            versions_given(index, doubt.names) - doubt.versions <
                std::ranges::count(doubts, doubt.names, &store::Doubt::names)) {
            return "the hand-in of " + doubt.hand_in +
                   " may be theirs; submit it again with --roster, or with --name";
        }
    }
    return "";
}

}  // namespace seabattle::roster
