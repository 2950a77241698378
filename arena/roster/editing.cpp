#include "arena/roster/editing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "arena/intake/names.hpp"
#include "arena/roster/identify.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// Each gets the next number of its new name, unless its own is higher. Gives the last one's new label.
std::string move_versions(store::BotIndex& index, const std::string& from, const std::string& to,
                          std::optional<int> only = std::nullopt) {
    std::optional<store::Submission> playing;
    if (!index.versions_of(to).empty()) {
        playing = store::current_among(index.versions_of(to));
    }
    const std::span<store::Submission> versions = index.versions_of(from);
    const int current = only.value_or(versions.empty() ? 0 : store::current_among(versions).version);
    std::string label;
    for (store::Submission& bot : versions) {
        if (bot.version != only.value_or(bot.version)) {
            continue;
        }
        const bool plays = bot.version == current && (!playing || bot.submitted >= playing->submitted);
        bot.former_labels.push_back(bot.label());
        bot.name = to;
        bot.version = index.last_version[to] = std::max(index.last_version[to] + 1, only ? 0 : bot.version);
        playing = plays ? bot : playing;
        label = bot.label();
    }
    std::ranges::sort(index.versions, {},
                      [](const store::Submission& bot) { return std::tie(bot.name, bot.version); });
    store::mark_chosen(index.versions_of(to), playing ? playing->version : 0);
    return label;
}

void move_refusals(store::BotIndex& index, const std::string& from, const std::string& to) {
    std::string last_version_at;
    for (const store::Submission& bot : index.versions_of(to)) {
        last_version_at = std::max(last_version_at, bot.submitted);
    }
    store::Refusal* last = nullptr;
    for (store::Refusal& refusal : index.refusals) {
        if (refusal.name == from || refusal.name == to) {
            refusal.name = to;
            last = std::exchange(refusal.is_last, false) && refusal.submitted >= last_version_at ? &refusal
                                                                                                 : last;
        }
    }
    if (last != nullptr) {
        last->is_last = true;
    }
}

/// Whether a record adds to that person's, and is not that of another member of their team.
bool is_more_of(const Person& person, const Person& other) {
    const NameKey name(person.name);
    const NameKey other_name(other.name);
    const bool names_fit = name.is_empty() || other_name.is_empty() || name.matches(other_name);
    const Evidence evidence = compare_people(person, other, names_fit);
    return evidence == Evidence::same || (evidence == Evidence::none && names_fit);
}

}  // namespace

std::string entry_meant(store::BotIndex& index, const std::string& text) {
    index.complete_roster();
    const std::vector<std::string> names = entries_meant(index.roster, text);
    if (names.size() > 1) {
        throw InputError(printable(
            fmt::format("\"{}\" may be {}; give one of those names", text, fmt::join(names, " or "))));
    }
    const store::RosterEntry* entry =
        index.roster.find(names.empty() ? intake::legal_name(composed(text)) : names.front());
    if (entry == nullptr) {
        std::vector<std::string> all;
        std::ranges::transform(index.roster.entries, std::back_inserter(all), &store::RosterEntry::name);
        throw InputError(fmt::format("nobody on the roster is called \"{}\"{}", printable(text, 80),
                                     intake::suggest_name(text, all)));
    }
    return entry->name;
}

std::string add_person(store::BotIndex& index, const Person& person) {
    index.complete_roster();
    store::RosterEntry* entry = index.roster.find(composed(person.name));
    const NameKey name(person.name);
    bool is_told_apart = !main_id(person).empty();
    for (const store::RosterEntry& other : index.roster.entries) {
        for (const Person& member : other.people) {
            const bool is_namesake = entry == nullptr && name.matches(NameKey(member.name));
            const bool has_mark = goes_by(member, main_id(person)) || goes_by(member, person.email);
            if (has_mark && &other != entry && !is_namesake) {
                throw InputError(fmt::format(
                    "{} has that id or e-mail; if they are one, use `seabattle roster rename` or `join`",
                    printable(other.name)));
            }
            is_told_apart = is_told_apart && !has_mark && !(is_namesake && main_id(member).empty());
        }
    }
    if (entry == nullptr && is_told_apart) {
        index.roster.entries.push_back({free_name(index, in_spoken_order(person.name), main_id(person),
                                                  !entries_meant(index.roster, person.name).empty()),
                                        {person}});
        return index.roster.entries.back().name;
    }
    if (entry == nullptr) {
        const Identity identity = identify(index, {{Claim{{person}}}}).of_claims.front();
        return identity.problem.empty() ? identity.name : throw InputError(identity.problem);
    }
    if (entry->people.size() > 1) {
        throw InputError(printable(entry->name) +
                         " is a team; add the person by their own name, and then join them to it");
    }
    Person known = person;
    known.name.clear();
    learn(entry->people.front(), known);
    return entry->name;
}

std::string rename_entry(store::BotIndex& index, const std::string& name, const std::string& written) {
    const std::string next = intake::legal_name(composed(in_spoken_order(written)));
    intake::check_submitted_name(NameKey(written).is_empty() ? written : next);
    store::RosterEntry& entry = *index.roster.find(name);
    const store::RosterEntry* holder = index.roster.find(next);
    if (holder != &entry && (holder != nullptr || index.last_version.contains(next))) {
        throw InputError(fmt::format("{} is or was another bot's name; choose another{}", printable(next),
                                     holder == nullptr ? ""
                                                       : ", or if they are one: seabattle roster join " +
                                                             printable(holder->name + " " + name)));
    }
    // A name that was only made plain is not how the person writes theirs.
    if (entry.people.size() == 1 && (written != next || entry.people.front().name == name)) {
        entry.people.front().name = written;
    }
    if (next != name) {
        std::erase(entry.former_names, next);
        entry.former_names.push_back(std::exchange(entry.name, next));
        move_versions(index, name, next);
        move_refusals(index, name, next);
    }
    return next;
}

void join_entries(store::BotIndex& index, const std::string& name, const std::string& other) {
    if (name == other) {
        throw InputError(fmt::format("both are {} already", printable(name)));
    }
    const store::RosterEntry leaving = *index.roster.find(other);
    std::erase_if(index.roster.entries,
                  [&](const store::RosterEntry& one) { return one.name == leaving.name; });
    store::RosterEntry& entry = *index.roster.find(name);
    for (const Person& person : leaving.people) {
        const auto same =
            std::ranges::find_if(entry.people, [&](const Person& one) { return is_more_of(one, person); });
        if (same == entry.people.end()) {
            Person& member = entry.people.emplace_back(person);
            if (member.own_entry.empty()) {
                std::tie(member.own_entry, member.own_nickname) = std::tie(leaving.name, leaving.nickname);
            }
        } else {
            learn(*same, person);
        }
    }
    entry.former_names.push_back(leaving.name);
    std::ranges::copy(leaving.former_names, std::back_inserter(entry.former_names));
    entry.is_disputed = false;
    move_versions(index, leaving.name, name);
    move_refusals(index, leaving.name, name);
}

std::string part_version(store::BotIndex& index, const std::string& name, int version,
                         const std::string& other) {
    if (std::ranges::count(index.versions_of(name), version, &store::Submission::version) == 0) {
        throw InputError(fmt::format("{} has no version {}", printable(name), version));
    }
    store::RosterEntry& entry = *index.roster.find(name);
    // A name that was joined to this one by mistake is set free again.
    const bool was_joined = std::erase(entry.former_names, composed(other)) > 0;
    if (was_joined) {
        index.roster.entries.push_back({composed(other), {{other}}});
    } else if (entries_meant(index.roster, other).empty() &&
               index.roster.find(intake::legal_name(composed(other))) == nullptr) {
        index.roster.entries.push_back({free_name(index, other, "", false), {{other}}});
        return move_versions(index, name, index.roster.entries.back().name, version);
    }
    const std::string owner = entry_meant(index, other);
    if (owner == name) {
        throw InputError(fmt::format(
            "\"{}\" means {} itself. If it is a member who leaves, first: seabattle roster part {} PERSON",
            printable(other), printable(name), printable(name)));
    }
    return move_versions(index, name, owner, version);
}

std::string part_person(store::BotIndex& index, const std::string& name, const std::string& person) {
    store::RosterEntry& entry = *index.roster.find(name);
    const auto is_meant = [&](const Person& one) {
        return goes_by(one, person) || NameKey(person).matches(NameKey(one.name));
    };
    if (entry.people.size() < 2 || std::ranges::count_if(entry.people, is_meant) != 1) {
        throw InputError(
            fmt::format("{} has {}. Name one member of a team by their name, id or e-mail, or move a "
                        "version: seabattle roster part {}@VERSION OTHER",
                        printable(name), of_each(entry.people, described), printable(name)));
    }
    const auto found = std::ranges::find_if(entry.people, is_meant);
    Person leaving = *found;
    entry.people.erase(found);
    leaving.group.clear();
    const bool had_entry = std::erase(entry.former_names, leaving.own_entry) > 0;
    const std::string next = had_entry
                                 ? leaving.own_entry
                                 : free_name(index, in_spoken_order(leaving.name), main_id(leaving), false);
    const std::string nickname = std::exchange(leaving.own_nickname, "");
    leaving.own_entry.clear();
    index.roster.entries.push_back({next, {leaving}, had_entry ? nickname : ""});
    const std::span<const store::Submission> versions = index.versions_of(name);
    for (const store::Submission& bot : std::vector(versions.begin(), versions.end())) {
        if (std::ranges::any_of(bot.former_labels,
                                [&](const std::string& label) { return label.starts_with(next + "@"); })) {
            move_versions(index, name, next, bot.version);
        }
    }
    return next;
}

void remove_entry(store::BotIndex& index, const std::string& name) {
    if (!index.versions_of(name).empty()) {
        throw InputError(fmt::format("{0} has a bot; first run: seabattle bots remove {0}", printable(name)));
    }
    index.last_version.try_emplace(name);  // A link that was made for it must never be a namesake's.
    std::erase_if(index.refusals, [&](const store::Refusal& refusal) { return refusal.name == name; });
    std::erase_if(index.roster.entries, [&](const store::RosterEntry& entry) { return entry.name == name; });
}

}  // namespace seabattle::roster
