// A plan as JSON.
#pragma once

#include <string>

#include "arena/model/plan.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::model {

/// The stored form of a plan in the newest format, and back from that of `format`.
/// Reading throws InputError, starting with `source`.
std::string plan_to_text(const Plan& plan);
Plan plan_from_text(std::string_view text, int format, const std::string& source);

/// Bots in the form that a plan stores, and back. Reading throws Json::exception, or InputError.
Json entrants_json(const std::vector<Entrant>& bots);
std::vector<Entrant> entrants_from(const Json& json, const std::string& source);

/// The settings as users know them, with the format's own options among them.
Json settings_json(const Plan& plan);

}  // namespace seabattle::model
