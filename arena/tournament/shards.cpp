#include "arena/tournament/shards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/model/plan_json.hpp"
#include "arena/pairing/pairer.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tournament {
namespace {

/// The settings that decide the games. The others may differ from machine to machine.
Json deciding_settings(const model::Plan& plan) {
    Json settings = model::settings_json(plan);
    for (const char* local : {"shard", "allow_read", "transcript", "anchor"}) {
        settings.erase(local);
    }
    return settings;
}

/// The words of an outside bot's command, without the folders, which differ from machine to machine.
std::vector<std::string> portable_command(const model::Entrant& bot) {
    std::vector<std::string> words = bot.launch.command;
    for (std::string& word : words) {
        word.erase(0, word.rfind('/') + 1);
    }
    return words;
}

}  // namespace

std::optional<std::string> plan_difference(const model::Plan& one, const model::Plan& other) {
    if (one.arena_version != other.arena_version || one.seed_scheme != other.seed_scheme) {
        return fmt::format("one was played by seabattle {} and the other by {}", printable(one.arena_version),
                           printable(other.arena_version));
    }
    if (one.stages.front().seed != other.stages.front().seed) {
        return "the seeds differ";
    }
    if (!std::ranges::equal(one.bots, other.bots, {}, &model::Entrant::name, &model::Entrant::name)) {
        return "the bots, or their order, differ";
    }
    for (std::size_t index = 0; index < one.bots.size(); ++index) {
        const model::Entrant& a = one.bots[index];
        const model::Entrant& b = other.bots[index];
        if (a.hash != b.hash || portable_command(a) != portable_command(b) || a.launch.env != b.launch.env) {
            return fmt::format("they have different versions of the bot {}", printable(a.name));
        }
    }
    const Json settings = deciding_settings(one);
    const Json others = deciding_settings(other);
    for (const auto& item : settings.items()) {
        if (others.at(item.key()) != item.value()) {
            return fmt::format("the setting \"{}\" differs", item.key());
        }
    }
    return one.stages == other.stages ? std::nullopt : std::optional("one of them was extended");
}

std::int64_t merge_into(store::Database& whole, const store::Database& part) {
    constexpr std::int64_t games_in_a_commit = 5'000;
    const std::vector<bool> stored = whole.stored_matches();
    std::vector<model::MatchRecord> batch;
    std::int64_t copied = 0;
    part.for_each_match([&](const model::MatchRecord& match) {
        if (match.id < std::ssize(stored) && stored[match.id]) {
            return;
        }
        batch.push_back(match);
        ++copied;
        if (std::ssize(batch) * (std::ssize(match.games) + 10) >= games_in_a_commit) {
            whole.add_matches(std::exchange(batch, {}));
        }
    });
    whole.add_matches(batch);
    if (const fs::path logs = part.folder() / "logs"; copied > 0 && fs::exists(logs)) {
        const std::optional<model::Shard>& shard = part.plan().settings.shard;
        const fs::path target =
            whole.folder() / "logs" /
            (shard ? fmt::format("shard-{}-of-{}", shard->index, shard->count) : "merged");
        fs::create_directories(target);
        fs::copy(logs, target, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
    return copied;
}

std::vector<int> missing_shards(const store::Database& whole, int count) {
    const std::unique_ptr<pairing::Pairer> pairer = pairing::pairer_for(whole.plan());
    std::vector<bool> stored = whole.stored_matches();
    stored.resize(pairer->match_count());
    std::vector<int> missing;
    for (int index = 0; index < count; ++index) {
        const pairing::Share share = pairer->share(model::Shard{index, count});
        if (std::count(stored.begin() + share.from, stored.begin() + share.to, false) > 0) {
            missing.push_back(index);
        }
    }
    return missing;
}

}  // namespace seabattle::tournament
