#include "arena/roster/nicknames.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/roster/moves.hpp"
#include "arena/roster/people.hpp"
#include "arena/support/pattern.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// By the names that are shown, as the order of the true ones would give them away.
void put_equals_in_order(report::Results& results) {
    std::vector<stats::Rating>& ranked = results.summary.ratings.ranked;
    const std::vector<stats::Rating> before = ranked;
    std::ranges::sort(ranked, {}, [&](const stats::Rating& rating) {
        return std::tie(rating.rank, results.plan.bots[rating.bot].name);
    });
    // A lead is over the next in the list. Equals have the same rating, unless a format gives the places.
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        const std::size_t next = std::min(place + 1, ranked.size() - 1);
        const bool has_equals = ranked[next].rank == ranked[place].rank ||
                                (place > 0 && ranked[place - 1].rank == ranked[place].rank) ||
                                (next + 1 < ranked.size() && ranked[next + 1].rank == ranked[next].rank);
        ranked[place].lead = results.summary.has_places && has_equals ? std::nullopt : before[place].lead;
    }
}

}  // namespace

Nicknames nicknames_in(const store::Submissions& submissions, const model::Plan& plan) {
    const std::shared_ptr<const store::BotIndex> index = plan.is_private() ? submissions.index() : nullptr;
    Nicknames nicknames;
    if (index == nullptr || index->roster.shows_names) {
        return nicknames;
    }
    for (const store::RosterEntry& entry : index->roster.entries) {
        if (!entry.nickname.empty()) {
            nicknames[entry.name] = entry.nickname;
        }
    }
    for (const model::Entrant& bot : plan.bots) {
        const std::string name = bot.bare_name();
        if (bot.origin == model::Origin::submitted && !nicknames.contains(name) && !bot.nickname.empty()) {
            nicknames[name] = bot.nickname;
        }
    }
    // One that entered before the roster was there, and has been renamed or removed since, has none.
    for (std::size_t number = 0; number < plan.bots.size() && !nicknames.empty(); ++number) {
        if (plan.bots[number].origin == model::Origin::submitted) {
            nicknames.try_emplace(plan.bots[number].bare_name(), fmt::format("entrant#{}", number + 1));
        }
    }
    return nicknames;
}

model::Plan with_nicknames(model::Plan plan, const Nicknames& nicknames, const std::string& except) {
    const auto shown = [&](const std::string& name) {
        return name == except || nicknames.empty() ? name
               : nicknames.contains(name)          ? nicknames.at(name)
                                                   : "an entrant";
    };
    for (int number = 0; number < std::ssize(plan.bots); ++number) {
        model::Entrant& bot = plan.bots[number];
        bot.nickname.clear();
        if (bot.origin == model::Origin::submitted && shown(bot.bare_name()) != bot.bare_name()) {
            bot.launch.command.clear();
            rename_bot(plan, number, shown(bot.bare_name()) + bot.name.substr(bot.bare_name().size()),
                       bot.version);
        }
    }
    for (model::ExcludedBot& bot : plan.excluded) {
        // The cause may quote their files' names.
        if (bot.submitted && shown(bot.name) != bot.name) {
            bot = {shown(bot.name), "it cannot play", true};
        }
    }
    std::ranges::transform(plan.barred, plan.barred.begin(), shown);
    return plan;
}

report::Results with_nicknames(report::Results results, const Nicknames& nicknames,
                               const std::string& except) {
    if (!nicknames.empty()) {
        results.plan = with_nicknames(std::move(results.plan), nicknames, except);
        // What a bot has said may hold its author's name.
        for (std::size_t bot = 0; bot < results.summary.bots.size(); ++bot) {
            for (auto& [reason, forfeits] : results.summary.bots[bot].forfeits) {
                forfeits.detail = results.plan.bots[bot].bare_name() == except ? forfeits.detail : "";
            }
        }
        put_equals_in_order(results);
    }
    return results;
}

std::string choose_nickname(const store::Submissions& submissions, const std::string& name,
                            const std::string& nickname, const std::vector<std::string>& taken) {
    constexpr std::size_t most_letters = 32;
    const std::string wanted = intake::legal_name(composed(nickname));
    if (NameKey(nickname).is_empty() || printable(wanted, most_letters) != wanted ||
        intake::is_level(lower_case(wanted)) || has_pattern(wanted, R"(\d{5})")) {
        throw InputError(fmt::format(
            "a nickname has 1 to {} letters or digits, is no built-in level's name, and has no long number",
            most_letters));
    }
    submissions.change([&](store::BotIndex& index) {
        if (!index.roster.is_from_site) {
            throw InputError("only a roster from a course site has nicknames");
        }
        index.complete_roster();
        if (index.roster.find(name) == nullptr) {
            index.roster.entries.push_back({name, {{name}}});
        }
        store::RosterEntry* own = index.roster.find(name);
        const NameKey key(look_of(wanted));
        const auto is_it = [&](const std::string& other) { return key.matches(NameKey(look_of(other))); };
        // Nobody may pass for another, by their nickname, name or id.
        for (const store::RosterEntry& entry : index.roster.entries) {
            const bool is_theirs =
                &entry != own && (is_it(entry.nickname) || is_it(entry.name) ||
                                  std::ranges::any_of(entry.former_names, is_it) ||
                                  std::ranges::any_of(entry.people, [&](const Person& person) {
                                      return is_it(person.name) || goes_by(person, wanted);
                                  }));
            if (is_theirs || (&entry == own && std::ranges::any_of(taken, is_it))) {
                throw InputError(fmt::format("\"{}\" is not free; choose another", printable(wanted)));
            }
        }
        own->nickname = wanted;
    });
    return wanted;
}

}  // namespace seabattle::roster
