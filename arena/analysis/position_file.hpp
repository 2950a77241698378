// The shots of a position file, as the events that a shooter would have been told.
#pragma once

#include <string>
#include <vector>

#include "protocol/event.hpp"
#include "protocol/json_fwd.hpp"
#include "protocol/rules.hpp"

namespace seabattle::analysis {

/// The `shots` of a position file, one event each, fired by seat 0. Throws InputError, starting with
/// `source`.
std::vector<Event> read_position_shots(const Json& shots, const Rules& rules, const std::string& source);

}  // namespace seabattle::analysis
