#include "arena/model/plan_json.hpp"

#include <algorithm>

#include "arena/model/plan_upgrade.hpp"
#include "arena/support/described.hpp"
#include "arena/support/files.hpp"
#include "protocol/error.hpp"
#include "protocol/text.hpp"

namespace seabattle::model {

// These names are the stored format.
BOOST_DESCRIBE_STRUCT(Launch, (),
                      (command, folder, env, confined, readable, owns_folder, startup_ms, memory_mb))
BOOST_DESCRIBE_STRUCT(Entrant, (),
                      (name, origin, launch, version, hash, files, data, retired, withdrawn, voided, absent,
                       nickname, entered_as))
BOOST_DESCRIBE_STRUCT(ExcludedBot, (), (name, cause, submitted))
BOOST_DESCRIBE_STRUCT(Shard, (), (index, count))
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (rules_name, rules_json, games, match_length, move_ms, startup_ms, memory_mb, game_ms,
                       strict_cpu, transcript, sandbox, allow_read, anchor, shard, startup_chosen,
                       memory_chosen, lanes, format))
BOOST_DESCRIBE_STRUCT(Stage, (), (seed, bots_from, bots_to, games_from, games_to))
BOOST_DESCRIBE_STRUCT(Pairing, (), (bots, games, left))
BOOST_DESCRIBE_STRUCT(Plan, (),
                      (arena_version, seed_scheme, random_seed, complete, settings, bots, excluded, stages,
                       rounds, postponed, open_entry, barred, closed_at_match))

namespace {

bool is_coherent(const Entrant& bot) {
    return !bot.launch.command.empty() && bot.launch.startup_ms > 0 && bot.launch.memory_mb > 0 &&
           bot.origin >= Origin::level && bot.origin <= Origin::person;
}

bool is_coherent(const Settings& settings) {
    const Shard shard = settings.shard.value_or(Shard());
    return settings.games > 0 && settings.games <= max_games && settings.match_length > 0 &&
           settings.match_length <= max_match_length && settings.move_ms >= 0 &&
           settings.lanes.value_or(0) >= 0 && settings.game_ms.value_or(1) > 0 && shard.index >= 0 &&
           shard.index < shard.count;
}

bool is_coherent(const Round& round, std::int64_t bots) {
    return !round.empty() && std::ranges::all_of(round, [&](const Pairing& pairing) {
        const auto [low, high] = std::ranges::minmax(pairing.bots);
        return high < bots &&
               (low == nobody ? pairing.games == 0
                              : low >= 0 && low < high && pairing.games > 0 && pairing.games <= max_games);
    });
}

bool is_coherent(const Plan& plan) {
    const auto is_bot = [&](int index) { return index >= 0 && index < std::ssize(plan.bots); };
    const auto is_stage = [&](const Stage& stage) {
        return is_bot(stage.bots_from) && stage.bots_from < stage.bots_to && is_bot(stage.bots_to - 1) &&
               stage.games_from >= 0 && stage.games_from < stage.games_to && stage.games_to <= max_games;
    };
    const std::int64_t bots = std::ssize(plan.bots);
    return std::ranges::any_of(plan.bots, &Entrant::is_ranked) &&
           std::ranges::all_of(plan.rounds, [&](const Round& round) { return is_coherent(round, bots); }) &&
           std::ranges::all_of(plan.bots, [](const Entrant& bot) { return is_coherent(bot); }) &&
           !plan.stages.empty() && std::ranges::all_of(plan.stages, is_stage) && is_coherent(plan.settings) &&
           is_bot(plan.settings.anchor.value_or(0)) && plan.closed_at_match.value_or(0) >= 0;
}

std::string object_text(const Json& json) {
    return json_text(json.get_ref<const Json::object_t&>());
}

}  // namespace

std::string plan_to_text(const Plan& plan) {
    Json json = described_json(plan);
    json["settings"]["options"] = Json::parse(plan.settings.options_json);
    json["state"] = Json::parse(plan.state_json);
    return json_text(json);
}

Plan plan_from_text(std::string_view text, int format, const std::string& source) {
    Json json = parse_stored_json(text, source);
    Plan plan;
    try {
        upgrade_plan(json, format);
        read_described(json, plan);
        plan.settings.options_json = object_text(json.at("settings").at("options"));
        plan.state_json = object_text(json.at("state"));
    } catch (const Json::exception& error) {
        throw InputError(source +
                         " is damaged: its settings cannot be read: " + printable(error.what(), 120));
    }
    if (!is_coherent(plan)) {
        throw InputError(source + " is damaged: its settings contradict each other");
    }
    return plan;
}

Json entrants_json(const std::vector<Entrant>& bots) {
    return described_json(bots);
}

std::vector<Entrant> entrants_from(const Json& json, const std::string& source) {
    std::vector<Entrant> bots;
    read_described(json, bots);
    if (!std::ranges::all_of(bots, [](const Entrant& bot) { return is_coherent(bot); })) {
        throw InputError(source + " is damaged: one of its bots has no command");
    }
    return bots;
}

Json settings_json(const Plan& plan) {
    const Settings& settings = plan.settings;
    Json json{{"rules", Json::parse(settings.rules_json)}};
    json.update(described_json(settings));
    for (const char* field :
         {"rules_name", "rules_json", "startup_chosen", "memory_chosen", "lanes", "format"}) {
        json.erase(field);
    }
    json["anchor"] = settings.anchor ? Json(plan.bots[*settings.anchor].name) : Json();
    json["system"] = settings.format;
    json.update(Json::parse(settings.options_json));
    return json;
}

}  // namespace seabattle::model
