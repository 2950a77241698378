#include "arena/model/plan_json.hpp"

#include <algorithm>

#include "arena/support/files.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::model {
namespace {

// Each struct lists its stored fields once, for both directions. These names are the stored format.
#define FIELD(name) visit(#name, value.name)

void list_fields(Launch& value, auto visit) {
    FIELD(command), FIELD(folder), FIELD(env), FIELD(confined), FIELD(readable), FIELD(owns_folder);
    FIELD(startup_ms), FIELD(memory_mb);
}

void list_fields(Entrant& value, auto visit) {
    FIELD(name), FIELD(origin), FIELD(launch), FIELD(version), FIELD(hash), FIELD(files), FIELD(data);
    FIELD(retired), FIELD(withdrawn), FIELD(voided), FIELD(absent);
}

void list_fields(ExcludedBot& value, auto visit) {
    FIELD(name), FIELD(cause), FIELD(submitted);
}

void list_fields(Shard& value, auto visit) {
    FIELD(index), FIELD(count);
}

void list_fields(Comparison& value, auto visit) {
    FIELD(elo0), FIELD(elo1), FIELD(alpha), FIELD(beta), FIELD(precision), FIELD(require);
    FIELD(max_forfeits), FIELD(bold_share);
}

void list_fields(CurvePrecision& value, auto visit) {
    FIELD(half_width), FIELD(confidence);
}

void list_fields(Settings& value, auto visit) {
    FIELD(rules_name), FIELD(rules_json), FIELD(games), FIELD(match_length), FIELD(move_ms),
        FIELD(startup_ms);
    FIELD(memory_mb), FIELD(game_ms), FIELD(strict_cpu), FIELD(transcript), FIELD(sandbox), FIELD(allow_read);
    FIELD(gauntlet), FIELD(anchor), FIELD(shard), FIELD(comparison), FIELD(curve_precision);
    FIELD(startup_chosen), FIELD(memory_chosen), FIELD(lanes);
    FIELD(system), FIELD(rounds), FIELD(groups), FIELD(advance), FIELD(precision), FIELD(levels);
}

void list_fields(Stage& value, auto visit) {
    FIELD(seed), FIELD(bots_from), FIELD(bots_to), FIELD(games_from), FIELD(games_to);
}

void list_fields(Pairing& value, auto visit) {
    FIELD(bots), FIELD(games), FIELD(left);
}

void list_fields(Plan& value, auto visit) {
    FIELD(arena_version), FIELD(seed_scheme), FIELD(random_seed), FIELD(complete), FIELD(settings),
        FIELD(bots);
    FIELD(excluded), FIELD(stages), FIELD(rounds), FIELD(postponed), FIELD(allowance);
}

#undef FIELD

template <typename Value>
constexpr bool is_optional = false;
template <typename Value>
constexpr bool is_optional<std::optional<Value>> = true;
template <typename Value>
constexpr bool is_vector = false;
template <typename Value>
constexpr bool is_vector<std::vector<Value>> = true;
template <typename Value>
constexpr bool is_record = std::is_aggregate_v<Value> && !std::ranges::range<Value>;

template <typename Value>
Json stored(Value& value) {
    if constexpr (is_optional<Value>) {
        return value ? stored(*value) : Json(nullptr);
    } else if constexpr (is_vector<Value>) {
        Json list = Json::array();
        for (auto& item : value) {
            list.push_back(stored(item));
        }
        return list;
    } else if constexpr (is_record<Value>) {
        Json object = Json::object();
        list_fields(value, [&](const char* name, auto& field) { object[name] = stored(field); });
        return object;
    } else if constexpr (std::is_same_v<Value, System>) {
        return system_name(value);
    } else {
        return value;
    }
}

template <typename Value>
void restore(const Json& json, Value& value) {
    if constexpr (is_optional<Value>) {
        if (!json.is_null()) {
            restore(json, value.emplace());
        }
    } else if constexpr (is_vector<Value>) {
        for (const Json& item : json) {
            restore(item, value.emplace_back());
        }
    } else if constexpr (is_record<Value>) {
        list_fields(value, [&](const char* name, auto& field) { restore(json.at(name), field); });
    } else if constexpr (std::is_same_v<Value, System>) {
        value = static_cast<System>(std::ranges::find(system_names, json.get<std::string>()) -
                                    system_names.begin());
    } else {
        json.get_to(value);
    }
}

/// Format 1 watched no data, and took a limit for chosen if it was not the default.
void add_fields_of_format_2(Json& plan) {
    Json& settings = plan.at("settings");
    settings["startup_chosen"] = settings.at("startup_ms") != 10'000;
    settings["memory_chosen"] = settings.at("memory_mb") != 1'024;
    for (Json& bot : plan.at("bots")) {
        bot["data"] = Json::array();
    }
}

/// Until format 3 every tournament was a round robin that nobody could leave.
void add_fields_of_format_3(Json& plan) {
    plan.update({{"rounds", Json::array()}, {"postponed", 0}, {"allowance", 0}});
    Json& settings = plan.at("settings");
    settings["system"] = system_name(System::round_robin);
    for (const char* field : {"rounds", "groups", "advance", "precision", "levels"}) {
        settings[field] = nullptr;
    }
    for (Json& bot : plan.at("bots")) {
        bot.update({{"retired", false}, {"withdrawn", false}, {"voided", false}, {"absent", false}});
    }
}

/// A comparison that was begun without these must go on, and stop, by the test that it began with.
void add_fields_of_comparison(Json& comparison) {
    if (comparison.is_object()) {
        comparison.emplace("max_forfeits", nullptr);
        comparison.emplace("bold_share", 0.0);
    }
}

/// Where the plan does not say, a bot that has no grade may have been submitted.
void add_fields_of_excluded(Json& plan) {
    for (Json& bot : plan.at("excluded")) {
        bot.emplace("submitted", plan.at("settings").at("system") == system_name(System::grades));
    }
}

bool is_chance(double value) {
    return value > 0 && value < 1;
}

bool is_coherent(const Entrant& bot) {
    return !bot.launch.command.empty() && bot.launch.startup_ms > 0 && bot.launch.memory_mb > 0 &&
           bot.origin >= Origin::level && bot.origin <= Origin::person;
}

bool is_coherent(const Settings& settings) {
    const Shard shard = settings.shard.value_or(Shard());
    const Comparison comparison = settings.comparison.value_or(Comparison());
    return settings.games > 0 && settings.games <= max_games && settings.match_length > 0 &&
           settings.match_length <= max_match_length && settings.move_ms >= 0 &&
           settings.lanes.value_or(0) >= 0 && settings.game_ms.value_or(1) > 0 && shard.index >= 0 &&
           shard.index < shard.count && is_chance(comparison.alpha) && is_chance(comparison.beta) &&
           comparison.bold_share >= 0 && comparison.bold_share < 1 &&
           is_chance(settings.curve_precision.value_or(CurvePrecision()).confidence);
}

bool has_its_settings(const Settings& settings, std::int64_t bots) {
    switch (settings.system) {
        case System::round_robin:
        case System::knockout:
            return true;
        case System::swiss:
            return settings.rounds > 0;
        case System::groups:
            return settings.groups > 0 && settings.groups <= bots && settings.advance > 0;
        case System::ladder:
            return settings.precision > 0;
        case System::grades:
            return settings.levels > 0 && settings.levels <= bots;
    }
    return false;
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
    // Where every hand-in was rejected, the grades have one level and nobody to play it.
    return (bots >= 2 || plan.settings.system == System::grades) && has_its_settings(plan.settings, bots) &&
           std::ranges::any_of(plan.bots, &Entrant::is_ranked) &&
           std::ranges::all_of(plan.rounds, [&](const Round& round) { return is_coherent(round, bots); }) &&
           std::ranges::all_of(plan.bots, [](const Entrant& bot) { return is_coherent(bot); }) &&
           !plan.stages.empty() && std::ranges::all_of(plan.stages, is_stage) && is_coherent(plan.settings) &&
           is_bot(plan.settings.gauntlet.value_or(0)) && is_bot(plan.settings.anchor.value_or(0));
}

}  // namespace

std::string plan_to_text(const Plan& plan) {
    Plan copy = plan;
    return json_text(stored(copy));
}

Plan plan_from_text(std::string_view text, int format, const std::string& source) {
    Json json = parse_stored_json(text, source);
    Plan plan;
    try {
        if (format < 2) {
            add_fields_of_format_2(json);
        }
        if (format < 3) {
            add_fields_of_format_3(json);
        }
        if (format < 4) {
            json.at("settings")["lanes"] = nullptr;
        }
        add_fields_of_comparison(json.at("settings").at("comparison"));
        add_fields_of_excluded(json);
        restore(json, plan);
    } catch (const Json::exception& error) {
        throw InputError(source +
                         " is damaged: its settings cannot be read: " + printable(error.what(), 120));
    }
    if (!is_coherent(plan)) {
        throw InputError(source + " is damaged: its settings contradict each other");
    }
    return plan;
}

Json settings_json(const Plan& plan) {
    Settings settings = plan.settings;
    Json json{{"rules", Json::parse(settings.rules_json)}};
    json.update(stored(settings));
    for (const char* field : {"rules_name", "rules_json", "startup_chosen", "memory_chosen", "lanes"}) {
        json.erase(field);
    }
    for (const char* field : {"gauntlet", "anchor"}) {
        if (!json[field].is_null()) {
            json[field] = plan.bots[json[field].get<int>()].name;
        }
    }
    return json;
}

}  // namespace seabattle::model
