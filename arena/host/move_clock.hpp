// The time that a bot is charged for one request: the wall time, less the time for which it was ready and had
// no core, but no less than its CPU time. The clock stands while the arena is suspended.
#pragma once

#include "arena/host/core_wait.hpp"

namespace seabattle::host {

/// Serves one process, from its start. The arena waits in short laps, and tells the clock of each.
class MoveClock {
public:
    /// A lap may overrun by this much in the ordinary way.
    static constexpr std::chrono::milliseconds slack{20};

    enum class Lap {
        silent,  ///< Nothing passed between the two.
        busy,    ///< The arena wrote to it, or read from it.
        last     ///< It has replied, or exited.
    };

    explicit MoveClock(const Gauges& gauges) : gauges_(gauges) {}

    void start(std::chrono::nanoseconds limit);
    /// The arena meant to wait for `expected` at most, and has now woken. Throws a runtime_error if the
    /// machine is too busy for the limit ever to be reached.
    void end_lap(std::chrono::nanoseconds expected, Lap kind);

    std::chrono::nanoseconds took() const { return request_.took; }
    std::chrono::nanoseconds left() const { return request_.limit - request_.took; }
    bool has_run_out() const { return request_.took >= request_.limit; }
    /// The start, or the end of the last lap.
    Instant mark() const { return mark_; }

private:
    struct Request {
        std::chrono::nanoseconds limit{};
        std::chrono::nanoseconds stolen_before{};
        std::chrono::nanoseconds cpu{};
        std::chrono::nanoseconds wall{};
        std::chrono::nanoseconds excused{};
        std::chrono::nanoseconds took{};
        bool has_reading = false;
        bool needs_arena = true;  ///< It has been written to or read from since the last reading.
        bool starves_itself = false;
    };

    void take_reading(std::chrono::nanoseconds overrun, bool is_last);
    void judge_starvation();

    const Gauges& gauges_;
    CoreWait bot_;
    Request request_;
    Instant mark_;
    Instant read_at_;
    std::chrono::nanoseconds arena_wait_{};
    std::chrono::nanoseconds unread_{};  ///< Charged since the last reading.
};

}  // namespace seabattle::host
