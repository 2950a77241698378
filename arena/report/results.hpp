// What the reports of a tournament are made from. It need not be stored anywhere, or finished.
#pragma once

#include <functional>
#include <memory>

#include "arena/model/plan.hpp"
#include "arena/stats/summary.hpp"

namespace seabattle::report {

class Presentation;

struct Results {
    model::Plan plan;
    games::GamePointer game;
    stats::Summary summary;
    std::shared_ptr<const Presentation> presentation;  ///< Its format's part of the reports.
    std::string system;

    /// The stored options of every format. Scripts find each among the settings, as null if it is not set.
    std::vector<std::string> option_keys;

    /// Of one that is not complete: the games played and those that are due, as things stand.
    std::int64_t games_scheduled = 0;
};

/// The match that holds a game which the summary has sampled.
using MatchFinder = std::function<model::MatchRecord(std::int64_t game_id)>;

}  // namespace seabattle::report
