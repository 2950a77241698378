#include <fmt/format.h>

#include <algorithm>

#include "arena/cli/options.hpp"
#include "arena/cli/runtime.hpp"
#include "arena/roster/editing.hpp"
#include "arena/roster/hand_ins.hpp"
#include "arena/roster/listing.hpp"
#include "arena/roster/nicknames.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

using RosterWords = std::vector<std::string>;

int import_sheet(const Arguments& arguments) {
    const roster::ClassList list =
        roster::read_class_list(arguments.operands[1], arguments.text("charset").value_or(""));
    const std::vector<roster::Identity> identities = roster::import_class_list(user_store(), list, note);
    const std::int64_t added = std::ranges::count(identities, true, &roster::Identity::is_new);
    const std::int64_t placed = std::ranges::count(identities, "", &roster::Identity::problem);
    const std::int64_t left_out = std::ssize(identities) - placed;
    if (arguments.has("json")) {
        Json json = roster::listing_json(*user_store().index());
        json.update({{"added", added}, {"known", placed - added}, {"left_out", left_out}});
        print_json(json);
    } else {
        print(
            fmt::format("{} has {}: {} new, and {} on the roster already{}.\n", list.sheet.source,
                        identities.size() == 1 ? "1 person" : with_commas(std::ssize(identities)) + " people",
                        added, placed - added, left_out == 0 ? "" : fmt::format("; {} left out", left_out)));
    }
    return left_out == 0 ? exit_done : exit_failed;
}

std::string add_to(store::BotIndex& index, const Arguments& arguments) {
    roster::Person person{std::string(trimmed(arguments.operands[1])),
                          std::string(trimmed(arguments.text("email").value_or("")))};
    if (arguments.has("email") && !has_pattern(person.email, R"(\A[^\s@]+@[^\s@]+\z)")) {
        arguments.refuse("email", fmt::format("must be an address, not \"{}\"", printable(person.email, 80)));
    }
    if (const std::string id(trimmed(arguments.text("id").value_or(""))); !id.empty()) {
        person.ids["id"] = id;
    }
    if (roster::NameKey(person.name).is_empty()) {
        throw InputError("a name needs a letter or a digit");
    }
    person.is_listed = true;
    index.complete_roster();
    const std::size_t before = index.roster.entries.size();
    const std::string name = roster::add_person(index, person);
    return name + (index.roster.entries.size() > before
                       ? " is new on the roster"
                       : " was on the roster already, and goes by all that was given");
}

std::string part_from(store::BotIndex& index, const RosterWords& words) {
    const auto [given, version] = intake::split_version(words[1]);
    const std::string name = roster::entry_meant(index, given);
    if (version) {
        return fmt::format("{}@{} is now {}", name, *version,
                           roster::part_version(index, name, *version, words[2]));
    }
    const std::string leaving = roster::part_person(index, name, words[2]);
    return fmt::format("{} has left {}, with {}", leaving, name,
                       counted(std::ssize(index.versions_of(leaving)), "version"));
}

/// Says what it has done.
std::string edit_roster(store::BotIndex& index, const Arguments& arguments) {
    const RosterWords& words = arguments.operands;
    const std::string& verb = words[0];
    if (verb == "add") {
        return add_to(index, arguments);
    }
    if (verb == "part") {
        return part_from(index, words);
    }
    if (verb == "nicknames") {
        if (words[1] != "on" && words[1] != "off") {
            throw InputError("roster nicknames takes on or off");
        }
        index.roster.shows_names = words[1] == "off";
        index.roster.is_from_site = index.roster.is_from_site || words[1] == "on";
        return words[1] == "on" ? "Visitors and rivals see nicknames"
                                : "Visitors and rivals see the bots' names";
    }
    const std::string name = roster::entry_meant(index, words[1]);
    if (verb == "rename") {
        return fmt::format("{} is now {}", name, roster::rename_entry(index, name, words[2]));
    }
    if (verb == "remove") {
        roster::remove_entry(index, name);
        return name + " is off the roster. If they have a link, end it with `seabattle invite DIR --revoke`";
    }
    const std::string other = roster::entry_meant(index, words[2]);
    roster::join_entries(index, name, other);
    const std::span<const store::Submission> versions = index.versions_of(name);
    return fmt::format("{} is now part of {}{}", other, name,
                       versions.empty() ? "" : ", and " + store::current_among(versions).label() + " plays");
}

void require_form(const Arguments& arguments) {
    static const std::map<std::string_view, std::string_view> forms{{"import", "FILE"},
                                                                    {"add", "NAME"},
                                                                    {"rename", "NAME NEW"},
                                                                    {"join", "NAME OTHER"},
                                                                    {"part", "NAME[@VERSION] OTHER"},
                                                                    {"remove", "NAME"},
                                                                    {"nickname", "NAME NICKNAME"},
                                                                    {"nicknames", "on|off"}};
    const RosterWords& words = arguments.operands;
    for (const auto& [option, verb] : {std::pair("id", "add"), {"email", "add"}, {"charset", "import"}}) {
        if (arguments.has(option) && (words.empty() || words[0] != verb)) {
            arguments.refuse(option, fmt::format("goes with `roster {}`", verb));
        }
    }
    if (words.empty()) {
        return;
    }
    if (!forms.contains(words[0])) {
        std::vector<std::string_view> verbs;
        std::ranges::transform(forms, std::back_inserter(verbs), &decltype(forms)::value_type::first);
        throw InputError(
            "roster takes nothing, or import, add, rename, join, part, remove, nickname or nicknames" +
            did_you_mean(words[0], verbs));
    }
    if (const std::string_view form = forms.at(words[0]);
        std::ssize(words) != 2 + std::ranges::count(form, ' ')) {
        throw InputError(fmt::format("the form is `seabattle roster {} {}`; put a name with spaces in quotes",
                                     words[0], form));
    }
    const auto is_fit = [](const std::string& text) { return is_utf8(text) && text.size() <= 400; };
    if (words[0] != "import" &&
        !(std::ranges::all_of(words, is_fit) && is_fit(arguments.text("id").value_or("")) &&
          is_fit(arguments.text("email").value_or("")))) {
        throw InputError("a name, id or e-mail must be UTF-8 text of at most 400 bytes");
    }
}

int manage_roster(const Arguments& arguments) {
    require_form(arguments);
    const RosterWords& words = arguments.operands;
    store::BotIndex index = *user_store().index();
    if (words.empty()) {
        arguments.has("json") ? print_json(roster::listing_json(index))
                              : print(roster::listing_text(index, stdout_style()));
        return exit_done;
    }
    if (words[0] == "import") {
        return import_sheet(arguments);
    }
    std::string done;
    if (words[0] == "nickname") {
        const std::string name = roster::entry_meant(index, words[1]);
        done = fmt::format("The others see {} as {}", name,
                           roster::choose_nickname(user_store(), name, words[2]));
    } else {
        user_store().change([&](store::BotIndex& stored) { done = edit_roster(stored, arguments); });
    }
    arguments.has("json") ? print_json({{"done", done}}) : print(printable(done) + ".\n");
    return exit_done;
}

}  // namespace

Command roster_command() {
    return {
        "roster",
        "List who has handed in what; import a class list, or mend an entry",
        {"[import FILE | add NAME | rename NAME NEW | join NAME OTHER | part NAME OTHER | ...]",
         "`import` takes a class list. `join` makes OTHER part of NAME. `part NAME@VERSION OTHER` gives a "
         "version to another, and "
         "`part NAME PERSON` takes a member out of a team. There are also `remove NAME`, `nickname NAME "
         "NICKNAME` and `nicknames on|off`. "
         "NAME may be a bot's name, or a person's name, id or e-mail",
         0, many},
        options({{"id", "ID", "With add: their lasting id"}, {"email", "ADDRESS", "With add: their e-mail"}},
                {"charset", "json"}),
        manage_roster};
}

}  // namespace seabattle::cli
