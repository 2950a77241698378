#include "arena/games/duel/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::games::duel {
namespace {

/// Decimal fractions are inexact: 0.3 / 0.1 falls just short of 3.
constexpr double rounding_slack = 1e-9;
constexpr double largest_number = 1e9;

Side read_side(const Json& json, const std::string& where) {
    const Fields fields(json, where, {"units", "rate", "kill"});
    const Side usual;
    return {static_cast<int>(fields.integer("units", 1, max_units).value_or(usual.units)),
            fields.number("rate", 0, largest_number).value_or(usual.rate),
            fields.number("kill", 0, 1).value_or(usual.kill)};
}

void check_timing(const Fields& fields, const Rules& rules) {
    if (rules.step == 0) {
        fields.refuse("step", "must be above 0");
    }
    if (rules.steps() < 1 || rules.steps() > max_steps) {
        fields.refuse("duration", fmt::format("must be from 1 to {} times \"step\", which is {}",
                                              with_commas(max_steps), rules.step));
    }
    for (const Side& side : rules.sides) {
        if (side.rate * rules.step > 1 + rounding_slack) {
            fields.refuse("step", fmt::format("must be at most {:g} for a \"rate\" of {}, as a unit fires at "
                                              "most once a step",
                                              1 / side.rate, side.rate));
        }
    }
    if (const int units = rules.sides[0].units + rules.sides[1].units;
        units * rules.steps() > max_unit_steps) {
        fields.refuse("duration",
                      fmt::format("gives {}, but {} may have at most {}", counted(rules.steps(), "step"),
                                  counted(units, "unit"), with_commas(max_unit_steps / units)));
    }
}

}  // namespace

int Rules::steps() const {
    return static_cast<int>(std::min(duration / step + rounding_slack, largest_number));
}

Rules read_rules(const Json& json, const std::string& source, const std::string& default_name) {
    Fields::check_format(json, source, rules_format);
    const Fields fields(json, source, {"format", "game", "name", "sides", "step", "duration"});
    Rules rules{.name = fields.name("name").value_or(printable(default_name, 60))};
    if (const Json* sides = fields.list("sides")) {
        if (sides->size() != 2) {
            fields.refuse("sides", R"(must list two sides, each like {"units": 50, "rate": 1, "kill": 0.4})");
        }
        for (const int side : {0, 1}) {
            rules.sides[side] = read_side(sides->at(side), fmt::format("{}: sides[{}]", source, side));
        }
    }
    rules.step = fields.number("step", 0, largest_number).value_or(rules.step);
    rules.duration = fields.number("duration", 0, largest_number).value_or(rules.duration);
    check_timing(fields, rules);
    return rules;
}

Json write_rules(const Rules& rules) {
    Json sides = Json::array();
    for (const Side& side : rules.sides) {
        sides.push_back({{"units", side.units}, {"rate", side.rate}, {"kill", side.kill}});
    }
    return {{"game", "duel"},
            {"name", rules.name},
            {"sides", sides},
            {"step", rules.step},
            {"duration", rules.duration}};
}

}  // namespace seabattle::games::duel
