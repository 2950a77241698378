// Games and logs, as far as a visitor may see them.
#pragma once

#include "arena/site/live_results.hpp"
#include "arena/site/visitor.hpp"

namespace seabattle::site {

/// By `bot`, `opponent` and `result`, `from` an id on, and at most `limit`.
Response list_games(const Snapshot& now, const Visitor& visitor, const Request& request);

/// The match that holds a game, of which only that game is fit to be shown.
struct VisibleGame {
    std::int64_t id = 0;
    model::MatchRecord match;
    std::shared_ptr<const report::Results> shown;  ///< As Snapshot::plan_for() gives it.

    std::size_t number() const { return id - match.first_game; }
};

/// Throws HttpError if there is no such game, or it is not theirs.
VisibleGame visible_game(const Snapshot& now, const Visitor& visitor, const std::string& id);

Response exported_game(const VisibleGame& game);
Response replay_of(const VisibleGame& game);

/// The stderr of one bot, for its entrant or the organiser.
Response log_of(const Snapshot& now, const Visitor& visitor, const std::string& name);

}  // namespace seabattle::site
