// The shots of a position file, as the events that a shooter would have been told.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/analysis/position.hpp"
#include "protocol/event.hpp"
#include "protocol/json_fwd.hpp"
#include "protocol/rules.hpp"

namespace seabattle::analysis {

/// The `shots` of a position file, one event each, fired by seat 0. Throws InputError, starting with
/// `source`.
std::vector<Event> read_position_shots(const Json& shots, const Rules& rules, const std::string& source);

/// The other way round, as JSON text. Of the events about seat 0's own water, only what parts two blind
/// salvos is kept.
std::string position_shots_text(std::span<const Event> events, const Rules& rules);

/// `board`, `sunk_board`, `sunk` and `afloat`.
void add_board_fields(Json& object, const Rules& rules, std::string_view marks, const Losses& losses);

}  // namespace seabattle::analysis
