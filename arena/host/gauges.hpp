// What a bot's clock reads from the system. Tests stand in for it.
#pragma once

#include <chrono>
#include <vector>

#include "arena/host/monitor.hpp"

namespace seabattle::host {

using Instant = std::chrono::steady_clock::time_point;

struct BotTimes {
    std::chrono::nanoseconds cpu{};  ///< Of all its threads and children, those that have ended too.
    std::vector<ThreadTimes> threads;
};

class Gauges {
public:
    virtual ~Gauges() = default;

    virtual Instant now() const = 0;
    /// Each of these three is a running total.
    virtual BotTimes bot_times() const = 0;
    virtual std::chrono::nanoseconds arena_wait() const = 0;
    /// What a hypervisor has taken. Unless it is `fresh`, it may be a tenth of a second old.
    virtual std::chrono::nanoseconds stolen_time(bool fresh) const = 0;
    /// Whether the arena itself gets hardly any of a core. It takes a moment to find out.
    virtual bool is_overloaded() const = 0;
};

/// The real readings for one bot, on the thread that asks it.
class SystemGauges final : public Gauges {
public:
    SystemGauges(Monitor& monitor, const Watch& bot) : monitor_(monitor), bot_(bot) {}

    Instant now() const override { return std::chrono::steady_clock::now(); }
    BotTimes bot_times() const override;
    std::chrono::nanoseconds arena_wait() const override { return own_wait(); }
    std::chrono::nanoseconds stolen_time(bool fresh) const override;
    bool is_overloaded() const override;

private:
    Monitor& monitor_;
    const Watch& bot_;
};

}  // namespace seabattle::host
