// Shares the machine among those who want work done, by the time that each one's work has taken lately.
//
// A task that has only just begun is never held up, so quick work goes through at once. Once it is long, it
// takes turns with the other long ones, and waits between a bot's moves, where no clock runs.
#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <string>

#include "arena/host/gauges.hpp"

namespace seabattle::host {

using Seconds = std::chrono::duration<double>;

class Turn;

/// Safe to share between threads.
class TimeShares {
public:
    /// A task is long once it has run for this long. Among equals, a turn lasts about twice as long.
    static constexpr Seconds short_time{2};

    /// So many long tasks run at once. Tests give another clock.
    explicit TimeShares(int jobs, std::function<Instant()> now = std::chrono::steady_clock::now)
        : jobs_(jobs), now_(std::move(now)) {}

    int jobs() const { return jobs_; }

    /// Time that was used five minutes ago counts half.
    Seconds used_by(const std::string& owner);

    /// Whether the machine can hold another task beside so many of its kind, as one that waits keeps its
    /// processes. Each kind counts by itself, so that none can crowd out another.
    bool has_room(std::int64_t tasks) const;

    /// Returns when a task has ended since `ends_seen` was last set here, or else after `patience`.
    void await_an_end(std::int64_t& ends_seen, std::chrono::milliseconds patience);

private:
    friend class Turn;

    struct Account {
        Seconds used{};
        Instant at;
    };

    Seconds& account_of(const std::string& owner, Instant now);

    int jobs_;
    std::function<Instant()> now_;
    mutable std::mutex mutex_;
    std::condition_variable ended_;
    std::int64_t ends_ = 0;
    std::map<std::string, Account> accounts_;
    std::list<Turn*> turns_;  ///< The oldest first.
};

/// One task's claim on the machine. Safe to share between threads.
class Turn {
public:
    /// `shares` must outlive it.
    Turn(TimeShares& shares, std::string owner);
    ~Turn() { end(); }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;

    /// Whether the task may go on, with the program in that folder. If not, it must pause and ask again.
    bool is_due(const std::string& folder);

    /// Until is_due() is next called, the task waits for somebody else, and is neither charged nor in
    /// anybody's way. It is long from then on, as whoever it waits for could keep it going in short spells
    /// for ever.
    void rest();

    bool is_long() const;

    /// How long the task has gone on with the program in that folder.
    Seconds spent_on(const std::string& folder);

    /// Who is charged from now on.
    void pass_to(const std::string& owner);

    void end();

private:
    friend class TimeShares;

    void charge(Instant now);
    bool ranks_high_enough(Instant now);

    TimeShares& shares_;
    std::string owner_;
    std::string folder_;
    Instant charged_until_;
    Instant ranked_at_;
    bool is_running_ = true;
    bool is_resting_ = false;
    Seconds ran_{};
    std::map<std::string, Seconds> spent_;
};

}  // namespace seabattle::host
