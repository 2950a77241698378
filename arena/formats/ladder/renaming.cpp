#include "arena/formats/ladder/renaming.hpp"

#include <algorithm>

#include "arena/roster/moves.hpp"

namespace seabattle::formats {
namespace {

/// A name has one version that is not retired: one that plays, or else one that keeps it withdrawn.
void keep_one_version(model::Plan& plan, const std::string& name) {
    model::Entrant* holder = nullptr;
    std::tuple<bool, bool, std::optional<int>> best;
    for (model::Entrant& bot : plan.bots) {
        if (bot.bare_name() != name) {
            continue;
        }
        if (const std::tuple claim(bot.plays(), !bot.retired, bot.version);
            (!bot.retired || bot.withdrawn) && claim > best) {
            best = claim;
            holder = &bot;
        }
        bot.name = bot.name_with_version();
        bot.retired = true;
    }
    if (holder != nullptr) {
        holder->name = name;
        holder->retired = false;
    }
}

}  // namespace

void follow_roster(const store::BotIndex& index, model::Plan& plan) {
    for (const std::string& name : roster::follow_moves(index, plan)) {
        keep_one_version(plan, name);
    }
    for (std::string& name : plan.barred) {
        // One who has joined others does not keep them out, and is still barred if they leave.
        const store::RosterEntry* entry = index.roster.find(name);
        if (entry != nullptr && std::ranges::count(entry->people, name, &store::Person::own_entry) == 0 &&
            std::ranges::count(plan.bots, entry->name, &model::Entrant::name) == 0) {
            name = entry->name;
        }
    }
}

}  // namespace seabattle::formats
