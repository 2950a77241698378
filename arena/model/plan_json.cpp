#include "arena/model/plan_json.hpp"

#include <algorithm>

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
    FIELD(name), FIELD(origin), FIELD(launch), FIELD(version), FIELD(hash), FIELD(files);
}

void list_fields(ExcludedBot& value, auto visit) {
    FIELD(name), FIELD(cause);
}

void list_fields(Shard& value, auto visit) {
    FIELD(index), FIELD(count);
}

void list_fields(Comparison& value, auto visit) {
    FIELD(elo0), FIELD(elo1), FIELD(alpha), FIELD(beta), FIELD(precision), FIELD(require);
}

void list_fields(CurvePrecision& value, auto visit) {
    FIELD(half_width), FIELD(confidence);
}

void list_fields(Settings& value, auto visit) {
    FIELD(rules_name), FIELD(rules_json), FIELD(games), FIELD(match_length), FIELD(move_ms),
        FIELD(startup_ms);
    FIELD(memory_mb), FIELD(game_ms), FIELD(strict_cpu), FIELD(transcript), FIELD(sandbox), FIELD(allow_read);
    FIELD(gauntlet), FIELD(anchor), FIELD(shard), FIELD(comparison), FIELD(curve_precision);
}

void list_fields(Stage& value, auto visit) {
    FIELD(seed), FIELD(bots_from), FIELD(bots_to), FIELD(games_from), FIELD(games_to);
}

void list_fields(Plan& value, auto visit) {
    FIELD(arena_version), FIELD(seed_scheme), FIELD(random_seed), FIELD(complete), FIELD(settings),
        FIELD(bots);
    FIELD(excluded), FIELD(stages);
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
constexpr bool is_record = std::is_aggregate_v<Value>;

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
    } else {
        json.get_to(value);
    }
}

bool is_coherent(const Plan& plan) {
    const auto is_bot = [&](int index) { return index >= 0 && index < std::ssize(plan.bots); };
    const auto is_stage = [&](const Stage& stage) {
        return is_bot(stage.bots_from) && is_bot(stage.bots_to - 1) && stage.games_from >= 0 &&
               stage.games_from < stage.games_to;
    };
    const Shard shard = plan.settings.shard.value_or(Shard());
    return !plan.stages.empty() && std::ranges::all_of(plan.stages, is_stage) &&
           plan.settings.match_length > 0 && is_bot(plan.settings.gauntlet.value_or(0)) &&
           is_bot(plan.settings.anchor.value_or(0)) && shard.index >= 0 && shard.index < shard.count;
}

}  // namespace

std::string plan_to_text(const Plan& plan) {
    Plan copy = plan;
    return json_text(stored(copy));
}

Plan plan_from_text(std::string_view text, const std::string& source) {
    Plan plan;
    try {
        restore(Json::parse(text), plan);
    } catch (const Json::exception& error) {
        throw InputError(source + ": the stored settings are damaged: " + printable(error.what(), 120));
    }
    if (!is_coherent(plan)) {
        throw InputError(source + ": the stored settings are damaged");
    }
    plan.settings.startup_chosen = plan.settings.startup_ms != Settings().startup_ms;
    plan.settings.memory_chosen = plan.settings.memory_mb != Settings().memory_mb;
    return plan;
}

Json settings_json(const Plan& plan) {
    Settings settings = plan.settings;
    Json json{{"rules", Json::parse(settings.rules_json)}};
    json.update(stored(settings));
    json.erase("rules_name");
    json.erase("rules_json");
    for (const char* field : {"gauntlet", "anchor"}) {
        if (!json[field].is_null()) {
            json[field] = plan.bots[json[field].get<int>()].name;
        }
    }
    return json;
}

}  // namespace seabattle::model
