#include "arena/store/bot_index.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/store/stored_json.hpp"
#include "arena/support/described.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::store {
namespace {

constexpr int index_format = 3;

std::string text_or_empty(const Json& entry, const char* field) {
    return entry.contains(field) && !entry.at(field).is_null() ? entry.at(field).get<std::string>() : "";
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json(nullptr) : Json(text);
}

Attempt read_attempt(const Json& entry) {
    return {entry.at("name").get<std::string>(), text_or_empty(entry, "original_name"),
            text_or_empty(entry, "note"), entry.at("submitted").get<std::string>()};
}

Submission read_version(const Json& entry, const std::string& source) {
    Submission bot{read_attempt(entry),
                   entry.at("version").get<int>(),
                   entry.at("hash").get<std::string>(),
                   manifest_from(Fields(entry, source)),
                   text_or_empty(entry, "source_hash"),
                   text_or_empty(entry, "content_hash"),
                   entry.value("chosen", false),
                   entry.value("former_labels", std::vector<std::string>())};
    // The hash becomes a path, which is run and may be deleted.
    if (bot.hash.size() != 64 || bot.hash.find_first_not_of("0123456789abcdef") != std::string::npos ||
        bot.manifest.run.empty()) {
        throw InputError(
            fmt::format("{} is damaged: {} has no proper hash or command", source, printable(bot.name, 64)));
    }
    return bot;
}

Refusal read_refusal(const Json& entry) {
    const Json& playing = entry.at("playing");
    return {read_attempt(entry), entry.at("problems").get<std::vector<std::string>>(),
            playing.is_null() ? std::nullopt : std::optional(playing.get<int>()),
            entry.at("last").get<bool>()};
}

}  // namespace

const Submission& current_among(std::span<const Submission> versions) {
    const auto chosen = std::ranges::find_if(versions, &Submission::is_chosen);
    return chosen == versions.end() ? versions.back() : *chosen;
}

void mark_chosen(std::span<Submission> versions, int version) {
    for (Submission& bot : versions) {
        bot.is_chosen = bot.version == version && &bot != &versions.back();
    }
}

std::span<Submission> BotIndex::versions_of(const std::string& name) {
    return std::ranges::equal_range(versions, name, {}, &Submission::name);
}

const Submission* BotIndex::moved_version(const std::string& label, const std::string& hash) const {
    const auto found = std::ranges::find_if(versions, [&](const Submission& bot) {
        return std::ranges::count(bot.former_labels, label) > 0 && bot.hash == hash;
    });
    return found == versions.end() ? nullptr : &*found;
}

void BotIndex::complete_roster() {
    std::map<std::string, std::string> written;
    const auto add = [&](const Attempt& attempt) {
        std::string& name = written.try_emplace(attempt.name, attempt.name).first->second;
        name = attempt.original_name.empty() ? name : attempt.original_name;
    };
    std::ranges::for_each(refusals, add);
    std::ranges::for_each(versions, add);
    for (const RosterEntry& entry : roster.entries) {
        written.erase(entry.name);
    }
    for (const auto& [name, as_written] : written) {
        roster.entries.push_back({name, {{as_written}}});
    }
}

BotIndex read_bot_index(const fs::path& file) {
    const std::string source = printable(file.string());
    BotIndex index;
    read_stored_json(file, index_format, [&](const Json& json) {
        json.at("last_version").get_to(index.last_version);
        for (const Json& entry : json.at("versions")) {
            index.versions.push_back(read_version(entry, source));
        }
        for (const Json& entry : json.value("refusals", Json::array())) {
            index.refusals.push_back(read_refusal(entry));
        }
        if (json.contains("roster")) {
            read_described(json.at("roster"), index.roster);
        }
    });
    std::ranges::sort(index.versions, {},
                      [](const Submission& bot) { return std::tie(bot.name, bot.version); });
    return index;
}

std::string bot_index_text(const BotIndex& index) {
    Json json{{"format", index_format},
              {"last_version", index.last_version},
              {"versions", Json::array()},
              {"refusals", Json::array()},
              {"roster", described_json(index.roster)}};
    for (const Submission& bot : index.versions) {
        Json entry = attempt_json(bot);
        entry.update({{"version", bot.version},
                      {"hash", bot.hash},
                      {"source_hash", text_or_null(bot.source_hash)},
                      {"content_hash", text_or_null(bot.content_hash)},
                      {"chosen", bot.is_chosen},
                      {"former_labels", bot.former_labels}});
        entry.update(manifest_json(bot.manifest));
        json["versions"].push_back(std::move(entry));
    }
    for (const Refusal& refusal : index.refusals) {
        json["refusals"].push_back(refusal_json(refusal));
    }
    return json_text(json, 1) + "\n";
}

Json attempt_json(const Attempt& attempt) {
    return {{"name", attempt.name},
            {"original_name", text_or_null(attempt.original_name)},
            {"note", text_or_null(attempt.note)},
            {"submitted", attempt.submitted}};
}

Json refusal_json(const Refusal& refusal) {
    Json json = attempt_json(refusal);
    json.update(
        {{"problems", refusal.problems}, {"playing", or_null(refusal.playing)}, {"last", refusal.is_last}});
    return json;
}

}  // namespace seabattle::store
