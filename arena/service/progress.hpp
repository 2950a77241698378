// Passes the progress of play to a listener, and names a bot that is holding things up.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "arena/service/context.hpp"
#include "arena/tournament/pace.hpp"

namespace seabattle::service {

class ProgressTeller {
public:
    /// `listener` must outlive it.
    ProgressTeller(Listener& listener, const std::vector<model::Entrant>& bots,
                   const model::Settings& settings);

    /// Each slow bot also gets one note, as not every listener shows progress.
    void tell(const tournament::Progress& progress, const std::string& status = "");

private:
    Listener& listener_;
    std::vector<std::string> names_;
    bool has_game_clock_;
    std::set<int> noted_;
};

}  // namespace seabattle::service
