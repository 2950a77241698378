// What the reports of a tournament are made from. It need not be stored anywhere, or finished.
#pragma once

#include <functional>
#include <optional>

#include "arena/model/plan.hpp"
#include "arena/formats/compare/test.hpp"
#include "arena/stats/summary.hpp"

namespace seabattle::report {

struct Results {
    model::Plan plan;
    games::GamePointer game;
    stats::Summary summary;
    std::optional<formats::ComparisonResult> comparison;

    /// Of one that is not complete: the games played and those that are due, as things stand.
    std::int64_t games_scheduled = 0;
};

/// The match that holds a game which the summary has sampled.
using MatchFinder = std::function<model::MatchRecord(std::int64_t game_id)>;

}  // namespace seabattle::report
