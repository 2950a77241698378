// How long a bot of any number of threads has been kept from a core by others.
#pragma once

#include <map>

#include "arena/host/gauges.hpp"

namespace seabattle::host {

/// Follows one bot from reading to reading.
class CoreWait {
public:
    struct Interval {
        std::chrono::nanoseconds cpu{};
        std::chrono::nanoseconds waited{};
        /// The kernel counts a wait only once it has ended. This is the most that it has yet to count.
        std::chrono::nanoseconds uncounted{};
    };

    /// Takes a reading, and gives what has happened since the last.
    Interval read(const BotTimes& times, Instant now);

private:
    struct Thread {
        ThreadTimes times;
        Instant ready_since;  ///< The earliest that its present wait can have begun.
    };

    std::map<pid_t, Thread> threads_;
    std::chrono::nanoseconds cpu_{};
    Instant read_at_;
};

}  // namespace seabattle::host
