// What the organiser's buttons do. Each does what a command does, and answers with a sentence in `done`.
#pragma once

#include "arena/site/ladder_visit.hpp"

namespace seabattle::site {

/// `action` is withdraw, void, undo, remove, prune or deadline.
Response steer_entrant(const LadderVisit& visit, const Request& request, const std::string& name,
                       const std::string& action);

/// `action` is close, reopen, deadline or update.
Response steer_whole_ladder(const LadderVisit& visit, const Request& request, const std::string& action);

}  // namespace seabattle::site
