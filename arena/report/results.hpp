// What the reports of a tournament are made from. It need not be stored anywhere, or finished.
#pragma once

#include <ctime>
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

    bool is_being_played = false;  ///< An arena is at work on it, and will go on after these reports.
    std::optional<std::time_t> last_game_at;
    std::string resume_command;  ///< Such as `resume`.
};

/// Where a page gets its games from.
struct StoredMatches {
    std::function<model::MatchRecord(std::int64_t game_id)> of_game;
    std::function<model::MatchRecord(std::int64_t match_id)> with_id;
    std::vector<std::int64_t> ids;  ///< In rising order.
};

}  // namespace seabattle::report
