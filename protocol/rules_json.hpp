// Battleship rules as JSON: in a rules file, and in `hello`.
#pragma once

#include <string>

#include "protocol/json_fwd.hpp"
#include "protocol/rules.hpp"

namespace seabattle {

/// Reads the form of a rules file. Throws InputError, starting with `source`, for a wrong field, a
/// combination that is not allowed, or a fleet that cannot be placed.
Rules rules_from_json(const Json& json, const std::string& source, const std::string& default_name);

/// The form of a rules file, with every default filled in.
Json rules_to_json(const Rules& rules);

/// The `rules` of a `hello` message, and back.
Json rules_to_hello(const Rules& rules);
Rules rules_from_hello(const Json& json);

}  // namespace seabattle
