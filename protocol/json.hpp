// Heavy: for source files only. Headers include protocol/json_fwd.hpp.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "protocol/cell.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle {

void to_json(Json& json, const Cell& cell);
void from_json(const Json& json, Cell& cell);

/// JSON text in which bad UTF-8 becomes U+FFFD rather than an exception. One line unless `indent` >= 0.
std::string json_text(const Json& json, int indent = -1);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json(nullptr);
}

inline Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

}  // namespace seabattle
