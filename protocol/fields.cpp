#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle {

Fields::Fields(const Json& object, std::string where) : object_(&object), where_(std::move(where)) {
    if (!object.is_object()) {
        throw InputError(
            fmt::format("{}: must be an object in {{ }}, not {}", where_, printable(json_text(object), 40)));
    }
}

Fields::Fields(const Json& object, std::string where, const std::vector<std::string_view>& known)
    : Fields(object, std::move(where)) {
    for (const auto& item : object.items()) {
        if (std::ranges::find(known, item.key()) == known.end()) {
            throw InputError(fmt::format("{}: unknown field \"{}\" (allowed: {}){}", where_,
                                         printable(item.key(), 40), fmt::join(known, ", "),
                                         did_you_mean(item.key(), known)));
        }
    }
}

const Json* Fields::find(std::string_view field) const {
    const auto found = object_->find(std::string(field));
    return found == object_->end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::int64_t> Fields::integer(std::string_view field, std::int64_t low,
                                            std::int64_t high) const {
    const Json* json = find(field);
    if (json == nullptr) {
        return std::nullopt;
    }
    const double value = json->is_number() ? json->get<double>() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(low) || value > static_cast<double>(high)) {
        expected(field, fmt::format("a whole number from {} to {}", low, high));
    }
    return static_cast<std::int64_t>(value);
}

std::optional<double> Fields::number(std::string_view field, double low, double high) const {
    const Json* json = find(field);
    if (json == nullptr) {
        return std::nullopt;
    }
    if (!json->is_number() || json->get<double>() < low || json->get<double>() > high) {
        expected(field, fmt::format("a number from {} to {}", low, high));
    }
    return json->get<double>();
}

std::optional<std::string> Fields::text(std::string_view field) const {
    const Json* json = find(field);
    if (json == nullptr) {
        return std::nullopt;
    }
    if (!json->is_string()) {
        expected(field, "text in double quotes");
    }
    return json->get<std::string>();
}

std::optional<std::string> Fields::name(std::string_view field) const {
    std::optional<std::string> value = text(field);
    if (value && (trimmed(*value).empty() || printable(*value, 64) != *value)) {
        expected(field, "1 to 64 printable characters");
    }
    return value;
}

std::optional<bool> Fields::flag(std::string_view field) const {
    const Json* json = find(field);
    if (json == nullptr) {
        return std::nullopt;
    }
    if (!json->is_boolean()) {
        expected(field, "true or false");
    }
    return json->get<bool>();
}

const Json* Fields::list(std::string_view field) const {
    const Json* json = find(field);
    if (json != nullptr && !json->is_array()) {
        expected(field, "a list in [ ]");
    }
    return json;
}

std::vector<std::string> Fields::texts(std::string_view field) const {
    const Json* json = list(field);
    if (json == nullptr) {
        return {};
    }
    if (!std::all_of(json->begin(), json->end(), [](const Json& item) { return item.is_string(); })) {
        expected(field, "a list of texts in double quotes");
    }
    return json->get<std::vector<std::string>>();
}

std::optional<int> Fields::choice(std::string_view field, std::span<const std::string_view> choices) const {
    const Json* json = find(field);
    if (json == nullptr) {
        return std::nullopt;
    }
    const std::string given = json->is_string() ? lower_case(trimmed(json->get<std::string>())) : "";
    const auto found = std::ranges::find(choices, given);
    if (found == choices.end()) {
        refuse(field, fmt::format("must be one of {}, not {}{}", fmt::join(choices, ", "),
                                  printable(json_text(*json), 40),
                                  did_you_mean(given, {choices.begin(), choices.end()})));
    }
    return static_cast<int>(found - choices.begin());
}

void Fields::check_format(const Json& object, const std::string& where, int newest) {
    const Fields fields(object, where);
    if (const auto format = fields.integer("format", 1, 1'000'000); format > newest) {
        fields.refuse("format",
                      fmt::format("is {}, but this version of seabattle reads up to {}; use a newer version",
                                  *format, newest));
    }
}

void Fields::refuse(std::string_view field, std::string_view problem) const {
    throw InputError(fmt::format("{}: \"{}\" {}", where_, printable(field, 40), problem));
}

void Fields::expected(std::string_view field, std::string_view allowed) const {
    refuse(field, fmt::format("must be {}, not {}", allowed, printable(json_text(*find(field)), 40)));
}

}  // namespace seabattle
