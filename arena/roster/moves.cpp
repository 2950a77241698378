#include "arena/roster/moves.hpp"

#include <algorithm>

#include "protocol/json.hpp"

namespace seabattle::roster {

void rename_bot(model::Plan& plan, int number, const std::string& name, std::optional<int> version) {
    model::Entrant& bot = plan.bots[number];
    Json options = Json::parse(plan.settings.options_json);
    std::replace(options.begin(), options.end(), Json(bot.name), Json(name));
    plan.settings.options_json = json_text(options);
    bot.entered_as = plan.lasting_name(number);
    bot.name = name;
    bot.version = version;
}

std::set<std::string> follow_moves(const store::BotIndex& index, model::Plan& plan) {
    std::set<std::string> gainers;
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
            const bool is_free =
                !bot.retired && std::ranges::count(plan.bots, moved->name, &model::Entrant::name) == 0;
            rename_bot(plan, number, is_free ? moved->name : moved->label(), moved->version);
            gainers.insert(moved->name);
        }
        if (const store::RosterEntry* entry = index.roster.find(bot.bare_name());
            entry != nullptr && entry->name == bot.bare_name()) {
            bot.nickname = entry->nickname;
        }
    }
    for (model::ExcludedBot& bot : plan.excluded) {
        const store::RosterEntry* entry = bot.submitted ? index.roster.find(bot.name) : nullptr;
        bot.name = entry == nullptr ? bot.name : entry->name;
    }
    return gainers;
}

model::Plan as_named_now(const store::Submissions& submissions, model::Plan plan) {
    // Anybody may show a tournament that has no entrants, whoever the store belongs to.
    if (plan.is_private()) {
        follow_moves(*submissions.index(), plan);
    }
    return plan;
}

}  // namespace seabattle::roster
