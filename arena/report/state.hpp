// Whether a tournament is being played, and if not, why.
#pragma once

#include <string>
#include <string_view>

#include "arena/report/results.hpp"

namespace seabattle::report {

enum class State {
    playing,
    resting,  ///< Entry is open, and nothing is to be played until a bot enters.
    stopped,  ///< Games are due, and no arena is playing them.
    complete
};

State state_of(const Results& results);

/// As in leaderboard.json.
std::string_view state_name(State state);

/// Its name for people, and what follows that after a colon: how far the tournament is.
std::string state_title(State state);
std::string progress(const Results& results);

/// Both in one sentence.
std::string state_sentence(const Results& results);

}  // namespace seabattle::report
