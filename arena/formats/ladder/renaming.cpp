#include "arena/formats/ladder/renaming.hpp"

#include <algorithm>
#include <set>

namespace seabattle::formats {
namespace {

/// A name has one version that is not retired, and of two that is one which plays.
void keep_one_version(model::Plan& plan, const std::string& name) {
    model::Entrant* holder = nullptr;
    for (model::Entrant& bot : plan.bots) {
        if (bot.bare_name() != name) {
            continue;
        }
        if (!bot.retired && (holder == nullptr || std::pair(bot.plays(), bot.version) >
                                                      std::pair(holder->plays(), holder->version))) {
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
    std::set<std::string> changed;
    for (int number = 0; number < std::ssize(plan.bots) && !index.roster.entries.empty(); ++number) {
        model::Entrant& bot = plan.bots[number];
        if (bot.origin != model::Origin::submitted) {
            continue;
        }
        const store::Submission* moved = index.moved_version(bot.name_with_version(), bot.hash);
        const auto is_in_the_way = [&](const model::Entrant& other) {
            return other.origin != model::Origin::submitted && other.bare_name() == moved->name;
        };
        if (moved != nullptr && std::ranges::none_of(plan.bots, is_in_the_way)) {
            bot.entered_as = plan.lasting_name(number);
            bot.name = moved->label();
            bot.version = moved->version;
            changed.insert(moved->name);
        }
        if (const store::RosterEntry* entry = index.roster.find(bot.bare_name());
            entry != nullptr && entry->name == bot.bare_name()) {
            bot.nickname = entry->nickname;
        }
    }
    for (const std::string& name : changed) {
        keep_one_version(plan, name);
    }
    for (std::string& name : plan.barred) {
        const store::RosterEntry* entry = index.roster.find(name);
        name = entry == nullptr ? name : entry->name;
    }
}

}  // namespace seabattle::formats
