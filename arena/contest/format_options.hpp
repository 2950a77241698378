// A format's own options and state, which the plan carries without knowing them. Each is a struct that
// BOOST_DESCRIBE_STRUCT lists. A field that a stored plan lacks keeps its default, so adding one needs no
// migration.
#pragma once

#include "arena/model/plan.hpp"
#include "arena/support/described.hpp"

namespace seabattle::contest {

template <typename Fields>
Fields fields_in(const std::string& json) {
    Fields fields;
    read_described(Json::parse(json), fields, MissingField::keeps_its_default);
    return fields;
}

template <typename Options>
Options options_of(const model::Settings& settings) {
    return fields_in<Options>(settings.options_json);
}

void set_options(model::Settings& settings, const auto& options) {
    settings.options_json = json_text(described_json(options));
}

template <typename State>
State state_of(const model::Plan& plan) {
    return fields_in<State>(plan.state_json);
}

void set_state(model::Plan& plan, const auto& state) {
    plan.state_json = json_text(described_json(state));
}

template <typename Options>
std::vector<std::string> keys_of() {
    std::vector<std::string> keys;
    for_each_field<Options>([&](auto field) { keys.emplace_back(field.name); });
    return keys;
}

}  // namespace seabattle::contest
