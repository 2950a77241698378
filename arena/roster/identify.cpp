#include "arena/roster/identify.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "arena/intake/names.hpp"
#include "arena/roster/editing.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

/// What tells a person from their namesakes, as the end of a bot's name.
std::string suffix_for(const Person& person) {
    if (!main_id(person).empty() || !person.email.empty()) {
        const std::string mark = main_id(person).empty() ? person.email : main_id(person);
        return mark.substr(0, mark.find('@'));
    }
    return person.tickets.empty() ? "" : person.tickets.back().substr(person.tickets.back().find(' ') + 1);
}

/// One person on the roster, as it was before any claim.
struct Known {
    std::string entry;
    std::size_t place = 0;  ///< Among its people.
    Person person;
    NameKey name{person.name};
    NameKey group{person.group};
};

/// One person of a claim.
struct Sought {
    std::size_t claim = 0;
    const Person& person;
    NameKey name{person.name};
    std::vector<const Known*> found;
    bool is_a_group = false;  ///< It is the name of a group, whose members were found.
    std::string problem;
    std::vector<std::string> candidates;

    bool is_open() const { return found.empty() && problem.empty(); }
};

class Identifier {
public:
    Identifier(store::BotIndex& index, std::span<const Claim> claims) : index_(index), claims_(claims) {
        index.complete_roster();
        for (const store::RosterEntry& entry : index.roster.entries) {
            for (std::size_t place = 0; place < entry.people.size(); ++place) {
                known_.push_back({entry.name, place, entry.people[place]});
            }
        }
        for (std::size_t claim = 0; claim < claims.size(); ++claim) {
            for (const Person& person : claims[claim].people) {
                sought_.push_back({claim, person});
            }
        }
    }

    Identities run() {
        std::ranges::for_each(sought_, [&](Sought& one) { find_by_id(one); });
        std::vector<Sought*> open;
        for (Sought& one : sought_) {
            if (one.is_open()) {
                open.push_back(&one);
            }
        }
        std::ranges::for_each(open, [&](Sought* one) { find_by_name(*one, open); });
        for (const Sought& one : sought_) {
            if (one.found.size() == 1 && !one.is_a_group) {
                Person& person = person_of(*one.found[0]);
                if (!one.person.email.empty() && !person.email.empty() &&
                    !is_same_id(person.email, one.person.email)) {
                    result_.notes.push_back(
                        printable(fmt::format("the e-mail of {} is now {}, and no longer {}",
                                              one.found[0]->entry, one.person.email, person.email)));
                }
                learn(person, one.person);
            }
        }
        for (std::size_t claim = 0; claim < claims_.size(); ++claim) {
            result_.of_claims.push_back(settle(claim));
        }
        // A later claim may have joined an earlier one's entry to another.
        for (Identity& identity : result_.of_claims) {
            identity.name = identity.name.empty() ? "" : index_.roster.find(identity.name)->name;
        }
        if (!by_name_alone_.empty()) {
            result_.notes.push_back(fmt::format(
                "by name alone, these are taken for who handed in under that name before: {}. "
                "A class list with ids or e-mails makes sure, and `seabattle roster part` undoes a mistake",
                fmt::join(by_name_alone_, ", ")));
        }
        return result_;
    }

private:
    Person& person_of(const Known& known) { return index_.roster.find(known.entry)->people[known.place]; }

    /// Their name alone had made the hand-in with this number theirs.
    void take_back_tickets(const Sought& one, const Known& known) {
        for (const std::string& ticket : one.person.tickets) {
            if (std::erase(person_of(known).tickets, ticket) > 0 &&
                !index_.versions_of(known.entry).empty()) {
                result_.warnings.push_back(
                    printable(fmt::format("the hand-in with the number {0} was taken for {1}'s, but is from "
                                          "{2}. Give it to them with: seabattle roster part {1}@VERSION {3}",
                                          ticket, known.entry, described(one.person), one.person.email)));
            }
        }
    }

    void check_same(Sought& one, const Known& known) {
        const bool has_sites_id = one.person.ids.contains("canvas") && known.person.ids.contains("canvas");
        if (!has_sites_id && !one.person.email.empty() && !known.person.email.empty() &&
            !is_same_id(one.person.email, known.person.email)) {
            one.problem = fmt::format(
                "{0} has the id of {1}, but another name and e-mail. Mend the id, or if they are one: "
                "seabattle roster add {1} --email {2}",
                described(one.person), printable(known.entry), printable(one.person.email));
        } else if (has_sites_id && one.person.is_listed != known.person.is_listed &&
                   !one.name.resembles(known.name)) {
            result_.warnings.push_back(printable(
                fmt::format("{0} and {1} have one id, and so are both {2}. If one is a group's name, give "
                            "the group its other members with: seabattle roster join {2} MEMBER",
                            described(one.person), described(known.person), known.entry)));
        }
    }

    void find_by_id(Sought& one) {
        for (const Known& known : known_) {
            if (!one.person.is_listed && one.name.matches(known.group)) {
                one.is_a_group = true;
                one.found.push_back(&known);
            }
        }
        for (const Known& known : known_) {
            const bool names_fit = one.name.is_empty() || known.name.is_empty() ||
                                   one.name.matches(known.name) || one.name.has_words_of(known.name) ||
                                   one.name.ends_with(known.name);
            const Evidence evidence = compare_people(one.person, known.person, names_fit);
            // Without a roster, a namesake's bot got the site's number after its name.
            const bool is_numbered = evidence == Evidence::none && one.name.matches(known.name) &&
                                     numbered_after(one.person, known.entry);
            if (!one.is_a_group && (evidence == Evidence::same || is_numbered)) {
                one.found.push_back(&known);
                if (!names_fit) {
                    check_same(one, known);
                }
            } else if (evidence == Evidence::different && !one.person.email.empty() &&
                       one.name.matches(known.name)) {
                take_back_tickets(one, known);
            }
        }
        one.found.resize(one.problem.empty() ? one.found.size() : 0);
        taken_.insert(one.found.begin(), one.found.end());
    }

    static bool numbered_after(const Person& person, const std::string& bot) {
        return std::ranges::any_of(person.tickets,
                                   [&](const std::string& ticket) {
                                       return bot.ends_with("-" + ticket.substr(ticket.find(' ') + 1));
                                   }) ||
               (person.ids.contains("canvas") && bot.ends_with("-" + person.ids.at("canvas")));
    }

    static bool may_be(const Sought& one, const Known& known) {
        const bool is_called_so =
            one.name.matches(known.name) || (!known.person.is_listed && goes_by(one.person, known.entry));
        return is_called_so && compare_people(one.person, known.person, true) != Evidence::different;
    }

    void find_by_name(Sought& one, const std::vector<Sought*>& open) {
        std::vector<const Known*> candidates;
        for (const Known& known : known_) {
            if (!taken_.contains(&known) && may_be(one, known)) {
                candidates.push_back(&known);
            }
        }
        if (candidates.empty()) {
            return;
        }
        const Known& first = *candidates.front();
        store::RosterEntry& entry = *index_.roster.find(first.entry);
        if (candidates.size() == 1 &&
            std::ranges::count_if(open, [&](const Sought* other) { return may_be(*other, first); }) > 1) {
            entry.is_disputed = true;
        }
        if (candidates.size() == 1 &&
            !(entry.is_disputed && main_id(first.person).empty() && first.person.email.empty())) {
            one.found = candidates;
            const bool has_mark = !main_id(one.person).empty() || !one.person.email.empty();
            const bool is_news = (has_mark && main_id(first.person).empty() && first.person.email.empty()) ||
                                 (!has_mark && !one.person.is_listed && !one.person.tickets.empty());
            if (is_news && !index_.versions_of(first.entry).empty()) {
                by_name_alone_.push_back(printable(first.entry));
            }
            return;
        }
        std::set<std::string> names;
        std::ranges::transform(candidates, std::inserter(names, names.end()),
                               [](const Known* known) { return printable(known->entry); });
        one.candidates.assign(names.begin(), names.end());
        const bool has_no_id = main_id(one.person).empty() && one.person.email.empty();
        one.problem = fmt::format(
            "cannot tell whether {} is {} on the roster{}. {}", described(one.person),
            fmt::join(names, " or "), candidates.size() == 1 ? ", or a namesake" : "",
            !has_no_id ? "Say who that is with `seabattle roster add NAME --id ID` or `--email ADDRESS`, or "
                         "import the class list of their earlier hand-in"
            : one.person.tickets.empty() ? "Give the list a column of ids or e-mails"
                                         : "Moodle's numbers change with each assignment, so give this one's "
                                           "grading worksheet with --roster FILE, "
                                           "after `seabattle roster import` of an earlier one");
    }

    /// Another of that name is among the claims, or on the roster.
    bool has_namesake(const Sought& one) const {
        return std::ranges::count_if(sought_,
                                     [&](const Sought& other) { return one.name.matches(other.name); }) > 1 ||
               std::ranges::any_of(known_, [&](const Known& known) { return one.name.matches(known.name); });
    }

    std::string add_entry(const Sought& one) {
        const Person& person = one.person;
        const std::string& label = claims_[one.claim].label;
        const std::string text = !person.name.empty() ? in_spoken_order(person.name)
                                 : label.empty()      ? suffix_for(person)
                                                      : label;
        const std::string name = free_name(index_, text, suffix_for(person), has_namesake(one));
        index_.roster.entries.push_back({name, {person}});

        const auto alike = std::ranges::find_if(known_, [&](const Known& known) {
            return one.name.matches(known.name) ||
                   (one.name.has_words_of(known.name) &&
                    compare_people(person, known.person, true) == Evidence::none);
        });
        const bool has_list =
            std::ranges::any_of(known_, [](const Known& known) { return known.person.is_listed; });
        if (alike != known_.end()) {
            result_.notes.push_back(fmt::format(
                "{} is new as {}, beside {}, who is {}. If they are one: seabattle roster join {} {}",
                described(person), name, described(alike->person), printable(alike->entry),
                printable(alike->entry), name));
        } else if (person.name.empty() && !label.empty()) {
            result_.notes.push_back(
                fmt::format("{} is anonymous, and so has an entry of its own; `seabattle roster join` gives "
                            "it to its person",
                            name));
        } else if (has_list && !person.is_listed) {
            result_.notes.push_back(
                fmt::format("{} is on no class list, and is new as {}", described(person), name));
        }
        return name;
    }

    /// Whether its versions are known to be somebody's.
    bool has_own_bot(const std::string& name) {
        const std::vector<Person>& people = index_.roster.find(name)->people;
        return !index_.versions_of(name).empty() &&
               std::ranges::any_of(people, [](const Person& person) { return !person.name.empty(); });
    }

    Identity settle(std::size_t claim) {
        const auto members = std::ranges::equal_range(sought_, claim, {}, &Sought::claim);
        std::vector<std::string> names;
        for (const Sought& one : members) {
            if (!one.problem.empty()) {
                return {.problem = one.problem, .candidates = one.candidates};
            }
            for (const Known* known : one.found) {
                const std::string& name = index_.roster.find(known->entry)->name;
                if (std::ranges::count(names, name) == 0) {
                    names.push_back(name);
                }
            }
        }
        // The others are joined to the first, so one with a bot goes first, and an anonymous one last.
        std::ranges::stable_sort(names, {}, [&](const std::string& name) {
            return std::pair(!has_own_bot(name), index_.roster.find(name)->people.front().name.empty());
        });
        if (names.size() > 1 && has_own_bot(names[1])) {
            return {.problem = fmt::format("it is from both {0} and {1}, who each have a bot. If they are "
                                           "one person or team: seabattle roster join {0} {1}",
                                           printable(names[0]), printable(names[1]))};
        }
        const bool is_new = names.empty();
        if (const Sought& first = members.front();
            names.size() == 1 && !first.is_a_group && !first.person.is_listed &&
            members.size() < index_.roster.find(names[0])->people.size()) {
            result_.notes.push_back(fmt::format(
                "{0} hands in for the whole team {1}. If they have left it: seabattle roster part {1} PERSON",
                described(first.person), printable(names[0])));
        }
        for (const Sought& one : members) {
            if (one.found.empty()) {
                names.push_back(add_entry(one));
            }
        }
        for (std::size_t other = 1; other < names.size(); ++other) {
            join_entries(index_, names[0], names[other]);
            result_.notes.push_back(
                fmt::format("{} now shares the entry {}", printable(names[other]), printable(names[0])));
        }
        return {.name = names[0], .is_new = is_new};
    }

    store::BotIndex& index_;
    std::span<const Claim> claims_;
    std::vector<Known> known_;
    std::vector<Sought> sought_;
    std::set<const Known*> taken_;
    std::vector<std::string> by_name_alone_;
    Identities result_;
};

}  // namespace

Identities identify(store::BotIndex& index, std::span<const Claim> claims) {
    return Identifier(index, claims).run();
}

std::vector<std::string> entries_meant(const store::Roster& roster, const std::string& text) {
    if (const store::RosterEntry* entry = roster.find(composed(text))) {
        return {entry->name};
    }
    const NameKey name(text);
    std::vector<std::string> names;
    for (const store::RosterEntry& entry : roster.entries) {
        // Two bots that are only names may differ by as little as their letter case.
        if (std::ranges::any_of(entry.people, [&](const Person& person) {
                const bool is_known = person.is_listed || !person.ids.empty() || !person.tickets.empty() ||
                                      !person.email.empty();
                return is_known && (goes_by(person, text) || name.matches(NameKey(person.name)));
            })) {
            names.push_back(entry.name);
        }
    }
    return names;
}

std::string free_name(const store::BotIndex& index, const std::string& text, const std::string& suffix,
                      bool has_namesake) {
    const std::string plain = intake::legal_name(composed(text));
    const std::string stem = intake::is_level(plain) ? plain + "-bot" : plain;
    const auto with = [&](const std::string& end) {
        return intake::legal_name(intake::legal_name(stem.substr(0, 44)) + "-" + end.substr(0, 16));
    };
    const auto is_free = [&](const std::string& name) {
        // A tournament may still have the games of a bot that was removed.
        return index.roster.find(name) == nullptr && !index.last_version.contains(name) &&
               std::ranges::none_of(index.roster.entries,
                                    [&](const store::RosterEntry& entry) { return entry.nickname == name; });
    };
    std::string name = (has_namesake || !is_free(stem)) && !suffix.empty() ? with(suffix) : stem;
    for (int number = 2; !is_free(name); ++number) {
        name = with(std::to_string(number));
    }
    return name;
}

}  // namespace seabattle::roster
