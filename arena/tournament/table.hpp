// Where one worker plays: a wave of matches between two bots at a time, each match in a lane of their two
// processes. A bot without lanes makes every wave a single match. A process with lanes waits, paused, for its
// next wave.
#pragma once

#include <functional>
#include <list>
#include <vector>

#include "arena/model/match_record.hpp"
#include "arena/tournament/side.hpp"

namespace seabattle::tournament {

struct Wave {
    std::vector<model::MatchRecord> matches;
    std::chrono::nanoseconds took{};        ///< From when both bots had started.
    double memory_share = 0;                ///< The most that either has used of its limit.
    bool lost_process = false;              ///< One failed, and that cost it several games.
    std::array<std::string, 2> complaints;  ///< TableBot::last_complaint.
};

/// Gives up to `most` more matches between the same contenders.
using MoreFixtures = std::function<std::vector<Fixture>(int most)>;

/// It must live and die on one thread.
class Table {
public:
    /// Both must outlive it.
    Table(const host::Job& job, Conditions& conditions);

    /// Calls `more` once, if both bots turn out to have lanes. Throws if a bot's files have changed.
    Wave play(Fixture first, const MoreFixtures& more);

    /// Lets the waiting processes exit. Without this, they are killed with the table.
    void clear();

private:
    std::array<TableBot*, 2> seat_bots(const Fixture& fixture);
    void send_away(std::list<TableBot>::iterator bot);

    const host::Job& job_;
    Conditions& conditions_;
    host::CoreLease core_;
    std::list<TableBot> bots_;  ///< The latest to play first.
};

}  // namespace seabattle::tournament
