// Plays a tournament that bots join and leave meanwhile, with no round to wait for. Each bot asks for its own
// matches, and the machine's time is shared among their names. So the games depend on which matches end
// first.
#pragma once

#include <list>

#include "arena/contest/scorekeeper.hpp"
#include "arena/host/shared_task.hpp"
#include "arena/intake/context.hpp"
#include "arena/matches/logs.hpp"

namespace seabattle::contest {

/// How one name's own matches are getting on.
struct Backlog {
    std::int64_t games = 0;              ///< Scheduled and not yet stored.
    std::optional<double> game_seconds;  ///< As in its last match.
    bool is_in_play = false;
    bool is_taking_long = false;
};

class LiveRunner {
public:
    /// All must outlive it. `keeper` may be empty, or have had some of the stored matches.
    LiveRunner(const intake::Context& context, store::Database& database, std::optional<Scorekeeper>& keeper,
               host::TimeShares& shares);
    ~LiveRunner();
    LiveRunner(const LiveRunner&) = delete;
    LiveRunner& operator=(const LiveRunner&) = delete;

    /// Call it at first, and after any change to the plan. It ends only the matches that are no longer due.
    void follow_plan();

    /// Commits the matches that have ended. Throws what any has failed with, and that one is tried again.
    void collect();

    /// Asks the director for more, and starts what there is room for.
    void start_more();

    /// Whether nothing is due, and the director has asked for nothing since the last result or change.
    bool is_at_rest() const { return due_.empty() && !has_news_; }

    /// By name, for those that have matches left.
    std::map<std::string, Backlog> backlogs() const;

private:
    struct InPlay;

    void read_schedule();
    std::vector<BotLoad> bot_loads() const;
    std::string owner_of(std::array<int, 2> bots, std::span<const BotLoad> loads) const;
    bool schedule_more(std::vector<BotLoad> loads);
    bool may_start(const matches::ScheduledMatch& match, std::span<const BotLoad> loads) const;
    bool start_next(std::span<const BotLoad> loads);
    void start(const matches::ScheduledMatch& first, const std::string& owner);

    intake::Context context_;
    store::Database& database_;
    std::optional<Scorekeeper>& keeper_;
    host::TimeShares& shares_;
    matches::Logs logs_;
    std::shared_ptr<const model::Plan> plan_;  ///< The copy that matches in play point into.
    std::map<std::int64_t, matches::ScheduledMatch> due_;
    std::set<std::int64_t> started_;  ///< Among those.
    std::map<std::string, host::Instant> failed_at_;
    bool has_news_ = true;
    host::Instant next_scheduling_;
    std::list<InPlay> in_play_;
};

}  // namespace seabattle::contest
