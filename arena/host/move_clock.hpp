// The time that a bot is charged for one request. It is wall time, less two things that are not the bot's
// doing: the time for which the arena was suspended, and the time for which another bot's overdraft kept it
// from a core.
#pragma once

#include <chrono>

#include "arena/host/monitor.hpp"

namespace seabattle::host {

/// What the clock reads from the system. Tests stand in for it.
class Gauges {
public:
    virtual ~Gauges() = default;

    virtual Instant now() const = 0;

    /// Each of these is a running total.
    virtual std::chrono::nanoseconds arena_queue_time() const = 0;
    virtual std::chrono::nanoseconds bot_cpu_time() const = 0;
    virtual std::chrono::nanoseconds others_overdraft(bool fresh) const = 0;

    virtual bool bot_wants_a_core() const = 0;
};

/// The real readings for one bot, on the thread that asks it.
class SystemGauges final : public Gauges {
public:
    SystemGauges(Monitor& monitor, const Watch& bot) : monitor_(monitor), bot_(bot) {}

    Instant now() const override { return std::chrono::steady_clock::now(); }
    std::chrono::nanoseconds arena_queue_time() const override { return own_queue_time(); }
    std::chrono::nanoseconds bot_cpu_time() const override { return cpu_time(process_tree(bot_.root)); }
    std::chrono::nanoseconds others_overdraft(bool fresh) const override;
    bool bot_wants_a_core() const override { return wants_a_core(process_tree(bot_.root)); }

private:
    Monitor& monitor_;
    const Watch& bot_;
};

/// Serves one process, from its start. The arena waits for a reply in short laps, and tells the clock of
/// each.
class MoveClock {
public:
    /// A lap may overrun by this much in the ordinary way, and the gauges may be this far out of date.
    static constexpr std::chrono::milliseconds slack{20};

    explicit MoveClock(const Gauges& gauges);

    void start();

    /// The arena meant to wait for `expected` at most, and has now woken.
    void end_lap(std::chrono::nanoseconds expected, bool replied);

    /// Gives back what other bots have taken. `fresh` has them all sampled first, which is slow.
    void allow_for_others(bool fresh);

    std::chrono::nanoseconds took() const { return counted_ - excused_; }

    /// The start, or the end of the last lap.
    Instant mark() const { return mark_; }

private:
    const Gauges& gauges_;
    Instant mark_;
    std::chrono::nanoseconds counted_{};
    std::chrono::nanoseconds excused_{};

    // Reading these takes longer than a quick move, so they are read again only when `slack` old.
    Instant queue_time_read_;
    std::chrono::nanoseconds queue_time_;
    Instant cpu_time_read_;
    std::chrono::nanoseconds cpu_time_{};

    std::chrono::nanoseconds overdraft_at_start_{};
};

}  // namespace seabattle::host
