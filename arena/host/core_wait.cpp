#include "arena/host/core_wait.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::host {

CoreWait::Interval CoreWait::read(const BotTimes& times, Instant now) {
    using std::chrono::nanoseconds;
    Interval interval{std::max(times.cpu - std::exchange(cpu_, times.cpu), nanoseconds::zero())};
    nanoseconds longest_ready{};  // Of any one thread, on a core or waiting for one.
    nanoseconds all_waits{};
    int active = 0;

    std::map<pid_t, Thread> earlier = std::exchange(threads_, {});
    for (const ThreadTimes& thread : times.threads) {
        const auto known = earlier.extract(thread.id);
        const Thread before = known ? known.mapped() : Thread();
        const nanoseconds waited = thread.waited - before.times.waited;
        const nanoseconds ready = thread.ran - before.times.ran + waited;
        longest_ready = std::max(longest_ready, ready);
        all_waits += waited;
        active += ready > nanoseconds::zero() ? 1 : 0;

        const bool still_waits = before.times.is_ready && ready == nanoseconds::zero();
        const Instant ready_since = still_waits ? before.ready_since
                                    : known     ? read_at_ + (thread.ran - before.times.ran)
                                                : read_at_ + ready;
        threads_[thread.id] = {thread, std::min(ready_since, now)};
        if (thread.is_ready) {
            interval.uncounted = std::max(interval.uncounted, now - ready_since);
        }
    }
    // A thread's figures go with it.
    for (const auto& [id, ended] : earlier) {
        if (ended.times.is_ready) {
            longest_ready = std::max(longest_ready, now - ended.ready_since);
        }
    }
    // Neither of these holds the time for which its threads kept each other waiting.
    interval.waited = std::max({nanoseconds::zero(), longest_ready - interval.cpu,
                                all_waits - std::max(active - 1, 0) * interval.cpu});
    read_at_ = now;
    return interval;
}

}  // namespace seabattle::host
