#pragma once

#include <string>

#include "arena/store/records.hpp"

namespace seabattle::store {

/// The stored form of a plan, and back. Reading throws InputError, starting with `source`.
std::string plan_to_text(const Plan& plan);
Plan plan_from_text(std::string_view text, const std::string& source);

}  // namespace seabattle::store
