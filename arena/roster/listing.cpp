#include "arena/roster/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/roster/doubts.hpp"
#include "arena/roster/people.hpp"
#include "arena/support/unicode.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::roster {
namespace {

Json entry_json(store::BotIndex& index, const store::RosterEntry& entry) {
    const std::span<const store::Submission> versions = index.versions_of(entry.name);
    const auto refusal = std::ranges::find_if(
        index.refusals, [&](const store::Refusal& one) { return one.is_last && one.name == entry.name; });
    const bool is_refused = refusal != index.refusals.end();
    Json json{
        {"name", entry.name},
        {"full_name", text_or_null(of_each(entry.people, name_of))},
        {"id", text_or_null(of_each(entry.people, main_id))},
        {"email", text_or_null(of_each(entry.people, email_of))},
        {"nickname", text_or_null(entry.nickname)},
        {"playing", versions.empty() ? Json() : Json(store::current_among(versions).version)},
        {"handed_in", is_refused         ? Json(refusal->submitted)
                      : versions.empty() ? Json()
                                         : Json(versions.back().submitted)},
        {"refused", is_refused && !refusal->problems.empty() ? Json(refusal->problems.front())
                                                             : text_or_null(doubt_about(index, entry.name))},
        {"versions", Json::array()},
        {"people", Json::array()},
        {"former_names", entry.former_names}};
    std::ranges::transform(versions, std::back_inserter(json["versions"]), &store::Submission::version);
    for (const Person& person : entry.people) {
        json["people"].push_back({{"name", text_or_null(person.name)},
                                  {"ids", person.ids},
                                  {"email", text_or_null(person.email)}});
    }
    return json;
}

}  // namespace

Json listing_json(store::BotIndex index) {
    index.complete_roster();
    std::ranges::stable_sort(index.roster.entries, {},
                             [](const store::RosterEntry& entry) { return case_folded(entry.name); });
    Json entries = Json::array();
    for (const store::RosterEntry& entry : index.roster.entries) {
        entries.push_back(entry_json(index, entry));
    }
    return {{"nicknames", index.roster.is_from_site && !index.roster.shows_names}, {"roster", entries}};
}

std::string listing_text(const store::BotIndex& index, Style style) {
    const Json entries = listing_json(index).at("roster");
    if (entries.empty()) {
        return "Nobody is on the roster yet: seabattle roster import FILE\n";
    }
    std::vector<std::vector<std::string>> rows(entries.size() + 1);
    for (const auto& [key, heading] : {std::pair("name", "Bot"),
                                       {"full_name", "Name"},
                                       {"id", "Id"},
                                       {"email", "E-mail"},
                                       {"nickname", "Nickname"},
                                       {"playing", "Version"},
                                       {"handed_in", "Last hand-in"},
                                       {"refused", "Refused"}}) {
        if (std::ranges::all_of(entries,
                                [&, key = key](const Json& entry) { return entry.at(key).is_null(); })) {
            continue;
        }
        rows[0].emplace_back(heading);
        for (std::size_t row = 0; row < entries.size(); ++row) {
            const Json& value = entries[row].at(key);
            rows[row + 1].push_back(value.is_null()     ? ""
                                    : value.is_string() ? printable(value.get<std::string>(), 80)
                                                        : json_text(value));
        }
    }
    const auto count = [&](const char* key) {
        return std::ranges::count_if(entries, [&](const Json& entry) { return !entry.at(key).is_null(); });
    };
    return fmt::format("{}\nOf {} on the roster, {} handed something in, and {} a bot that plays.\n",
                       format_table(rows, "llllllll", style), entries.size(), count("handed_in"),
                       fmt::format("{} {}", count("playing"), count("playing") == 1 ? "has" : "have"));
}

}  // namespace seabattle::roster
