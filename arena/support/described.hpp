// Structs as JSON, by the fields that BOOST_DESCRIBE_STRUCT lists for them.
#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <optional>
#include <vector>

#include "protocol/json.hpp"

namespace seabattle {

template <typename Value>
inline constexpr bool is_optional = false;
template <typename Value>
inline constexpr bool is_optional<std::optional<Value>> = true;
template <typename Value>
inline constexpr bool is_vector = false;
template <typename Value>
inline constexpr bool is_vector<std::vector<Value>> = true;

template <typename Value, typename Visit>
void for_each_field(const Visit& visit) {
    boost::mp11::mp_for_each<boost::describe::describe_members<Value, boost::describe::mod_public>>(visit);
}

template <typename Value>
Json described_json(const Value& value) {
    if constexpr (is_optional<Value>) {
        return value ? described_json(*value) : Json(nullptr);
    } else if constexpr (is_vector<Value>) {
        Json list = Json::array();
        for (const auto& item : value) {
            list.push_back(described_json(item));
        }
        return list;
    } else if constexpr (boost::describe::has_describe_members<Value>::value) {
        Json object = Json::object();
        for_each_field<Value>([&](auto field) { object[field.name] = described_json(value.*field.pointer); });
        return object;
    } else {
        return value;
    }
}

enum class MissingField { is_an_error, keeps_its_default };

/// Throws Json::exception.
template <typename Value>
void read_described(const Json& json, Value& value, MissingField missing = MissingField::is_an_error) {
    if constexpr (is_optional<Value>) {
        if (!json.is_null()) {
            read_described(json, value.emplace(), missing);
        }
    } else if constexpr (is_vector<Value>) {
        value.clear();
        for (const Json& item : json.get_ref<const Json::array_t&>()) {
            read_described(item, value.emplace_back(), missing);
        }
    } else if constexpr (boost::describe::has_describe_members<Value>::value) {
        for_each_field<Value>([&](auto field) {
            if (missing == MissingField::is_an_error || json.contains(field.name)) {
                read_described(json.at(field.name), value.*field.pointer, missing);
            }
        });
    } else {
        json.get_to(value);
    }
}

}  // namespace seabattle
