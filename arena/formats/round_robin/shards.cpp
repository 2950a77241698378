#include "arena/formats/round_robin/shards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/contest/format.hpp"
#include "arena/model/plan_json.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::formats {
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

bool has_data(const model::Plan& plan) {
    return std::ranges::any_of(plan.bots, [](const model::Entrant& bot) { return !bot.data.empty(); });
}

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
    // An option that is not set may be stored as null, or not at all.
    Json both = settings;
    both.update(others);
    for (const auto& item : both.items()) {
        if (settings.value(item.key(), Json()) != others.value(item.key(), Json())) {
            return fmt::format("the setting \"{}\" differs", item.key());
        }
    }
    return one.stages == other.stages ? std::nullopt : std::optional("one of them was extended");
}

/// A shard in which a bot has not played cannot know which files that bot writes.
std::optional<std::string> data_difference(const store::Database& one, const store::Database& other) {
    const std::vector<bool> played_one = one.bots_with_games();
    const std::vector<bool> played_other = other.bots_with_games();
    for (std::size_t index = 0; index < played_one.size(); ++index) {
        const model::Entrant& bot = one.plan().bots[index];
        const auto& others = other.plan().bots[index].data;
        const std::map<std::string, std::string> hashes(others.begin(), others.end());
        for (const auto& [file, hash] : bot.data) {
            if (played_one[index] && played_other[index] && hashes.contains(file) &&
                hashes.at(file) != hash) {
                return fmt::format("they have different versions of the bot {}: its {} differs",
                                   printable(bot.name), printable(file));
            }
        }
    }
    return std::nullopt;
}

/// The whole watches a file only if every part that the bot has played in does.
void merge_watched_data(store::Database& whole, const store::Database& part) {
    const std::vector<bool> played_whole = whole.bots_with_games();
    const std::vector<bool> played_part = part.bots_with_games();
    model::Plan plan = whole.plan();
    for (std::size_t index = 0; index < plan.bots.size(); ++index) {
        auto& data = plan.bots[index].data;
        const auto& parts = part.plan().bots[index].data;
        if (played_part[index] && played_whole[index]) {
            std::erase_if(data, [&](const auto& file) { return !std::ranges::binary_search(parts, file); });
        } else if (played_part[index]) {
            data = parts;
        }
    }
    whole.save_plan(plan);
}

}  // namespace

std::optional<std::string> shard_difference(const store::Database& one, const store::Database& other) {
    const std::optional<std::string> difference = plan_difference(one.plan(), other.plan());
    return difference || !has_data(one.plan()) ? difference : data_difference(one, other);
}

std::int64_t merge_into(store::Database& whole, const store::Database& part) {
    if (has_data(whole.plan()) || has_data(part.plan())) {
        merge_watched_data(whole, part);
    }
    constexpr std::int64_t games_in_a_commit = 5'000;
    const std::vector<std::int64_t> stored = whole.match_ids();
    std::vector<model::MatchRecord> batch;
    std::int64_t copied = 0;
    part.for_each_match([&](const model::MatchRecord& match) {
        if (std::ranges::binary_search(stored, match.id)) {
            return;
        }
        batch.push_back(match);
        ++copied;
        if (std::ssize(batch) * (std::ssize(match.games) + 10) >= games_in_a_commit) {
            whole.add_matches(std::exchange(batch, {}), part.last_game_at());
        }
    });
    whole.add_matches(batch, part.last_game_at());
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
    const std::unique_ptr<matches::Schedule> schedule = contest::schedule_of(whole);
    const std::vector<std::int64_t> stored = whole.match_ids();
    std::vector<int> missing;
    for (int index = 0; index < count; ++index) {
        const matches::Share share = schedule->share(model::Shard{index, count});
        if (schedule->remainder(whole.plan(), share, stored).matches > 0) {
            missing.push_back(index);
        }
    }
    return missing;
}

}  // namespace seabattle::formats
