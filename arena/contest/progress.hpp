// Passes the progress of play to a listener, and names a bot that is holding things up.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arena/intake/context.hpp"
#include "arena/matches/slow_bots.hpp"

namespace seabattle::contest {

class ProgressTeller {
public:
    /// `listener` must outlive it.
    ProgressTeller(intake::Listener& listener, const std::vector<model::Entrant>& bots,
                   const model::Settings& settings);

    /// Each slow bot also gets one note, as not every listener shows progress.
    void tell(const matches::PlayProgress& progress, const std::string& status = "");

private:
    intake::Listener& listener_;
    std::vector<std::string> names_;
    bool has_game_clock_;
    std::set<int> noted_;
};

}  // namespace seabattle::contest
