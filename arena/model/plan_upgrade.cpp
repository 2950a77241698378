#include "arena/model/plan_upgrade.hpp"

#include "protocol/json.hpp"

namespace seabattle::model {
namespace {

/// Version 1 watched no data, and took a limit for chosen if it was not the default.
void upgrade_to_2(Json& plan) {
    Json& settings = plan.at("settings");
    settings["startup_chosen"] = settings.at("startup_ms") != 10'000;
    settings["memory_chosen"] = settings.at("memory_mb") != 1'024;
    for (Json& bot : plan.at("bots")) {
        bot["data"] = Json::array();
    }
}

/// Until then every tournament was a round robin that nobody could leave.
void upgrade_to_3(Json& plan) {
    plan.update({{"rounds", Json::array()}, {"postponed", 0}, {"allowance", 0}});
    plan.at("settings")["system"] = "round-robin";
    for (Json& bot : plan.at("bots")) {
        bot.update({{"retired", false}, {"withdrawn", false}, {"voided", false}, {"absent", false}});
    }
}

/// Until then the options of every format lay among the settings.
void upgrade_to_5(Json& plan) {
    Json options = Json::object();
    for (const char* key : {"gauntlet", "comparison", "curve_precision", "rounds", "groups", "advance",
                            "precision", "levels"}) {
        if (const Json value = plan.at("settings").value(key, Json()); !value.is_null()) {
            options[key] = value;
        }
    }
    if (options.contains("gauntlet")) {
        options["gauntlet"] = plan.at("bots").at(options["gauntlet"].get<std::size_t>()).at("name");
    }
    const std::string format =
        options.contains("comparison") ? "compare" : plan.at("settings").at("system").get<std::string>();
    if (format == "compare") {
        // One that was begun without bold bets must stop by the test that it began with.
        options["comparison"].emplace("bold_share", 0.0);
    }
    for (Json& bot : plan.at("bots")) {
        bot.update({{"nickname", ""}, {"entered_as", ""}});
    }
    for (Json& bot : plan.at("excluded")) {
        // A bot that has no grade may have been submitted.
        bot.emplace("submitted", format == "grades");
    }
    const Json state = format == "ladder" ? Json{{"allowance", plan.at("allowance")}} : Json::object();
    plan.at("settings").update({{"format", format}, {"options", options}});
    plan.update({{"open_entry", format == "ladder"},
                 {"barred", Json::array()},
                 {"closed_at_match", nullptr},
                 {"state", state}});
}

}  // namespace

void upgrade_plan(Json& plan, int version) {
    if (version < 2) {
        upgrade_to_2(plan);
    }
    if (version < 3) {
        upgrade_to_3(plan);
    }
    if (version < 4) {
        plan.at("settings")["lanes"] = nullptr;
    }
    if (version < 5) {
        upgrade_to_5(plan);
    }
}

}  // namespace seabattle::model
