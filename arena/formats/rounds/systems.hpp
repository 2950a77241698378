// The one place that tells the systems apart. Each pairs from finished rounds only, so --jobs changes
// nothing.
#pragma once

#include "arena/formats/ladder/pairing.hpp"
#include "arena/formats/rounds/scoreboard.hpp"

namespace seabattle::formats {

/// For a plan whose due matches are all on the board. Calls off those that are not, and adds what is to be
/// played next. False if nothing is.
bool schedule_more(model::Plan& plan, const Scoreboard& board, RoundLength ladder_length = RoundLength::full);

Contest contest_of(const model::Plan& plan, const Scoreboard& board);

}  // namespace seabattle::formats
