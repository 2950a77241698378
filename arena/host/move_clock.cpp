#include "arena/host/move_clock.hpp"

#include <algorithm>

namespace seabattle::host {

using std::chrono::nanoseconds;

nanoseconds SystemGauges::others_overdraft(bool fresh) const {
    if (fresh) {
        monitor_.sample_now();
    }
    return monitor_.overdraft() - bot_.cpu.overdraft();
}

MoveClock::MoveClock(const Gauges& gauges)
    : gauges_(gauges),
      queue_time_read_(gauges.now()),
      queue_time_(gauges.arena_queue_time()),
      cpu_time_read_(queue_time_read_) {}

void MoveClock::start() {
    mark_ = gauges_.now();
    if (mark_ - std::min(cpu_time_read_, queue_time_read_) > slack) {
        cpu_time_ = gauges_.bot_cpu_time();
        queue_time_ = gauges_.arena_queue_time();
        mark_ = cpu_time_read_ = queue_time_read_ = gauges_.now();
    }
    counted_ = excused_ = {};
    overdraft_at_start_ = gauges_.others_overdraft(false);
}

void MoveClock::end_lap(nanoseconds expected, bool replied) {
    const nanoseconds lap = gauges_.now() - mark_;
    mark_ += lap;
    const bool late = lap > expected + slack;
    nanoseconds queued{};
    if (late || (!replied && mark_ - queue_time_read_ > slack)) {
        const nanoseconds total = gauges_.arena_queue_time();
        queued = std::max(total - queue_time_, nanoseconds::zero());
        queue_time_ = std::max(total, queue_time_);
        queue_time_read_ = mark_;
    }
    if (!late) {
        counted_ += lap;
        return;
    }
    // The arena either waited for a core, which stops no clock, or did not run at all: it was suspended.
    const nanoseconds most = counted_ + std::min(lap, expected + queued);
    // A reply may have lain in the pipe all that while, unless the bot's own CPU time shows otherwise.
    counted_ = replied ? std::clamp(gauges_.bot_cpu_time() - cpu_time_ - slack, counted_, most) : most;
}

void MoveClock::allow_for_others(bool fresh) {
    const nanoseconds taken = gauges_.others_overdraft(fresh) - overdraft_at_start_;
    // A bot that sleeps or hangs has lost nothing, and one that has had its CPU time has no complaint.
    if (taken > excused_ && gauges_.bot_wants_a_core()) {
        const nanoseconds went_without = counted_ - (gauges_.bot_cpu_time() - cpu_time_);
        excused_ = std::max(excused_, std::min({taken, went_without, counted_}));
    }
}

}  // namespace seabattle::host
