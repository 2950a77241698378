#include "arena/host/move_clock.hpp"

#include <algorithm>
#include <utility>

#include "arena/host/shortage.hpp"

namespace seabattle::host {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

namespace {

/// A reading takes longer than a quick move, so a time below this is charged as it is.
nanoseconds resolution_for(nanoseconds limit) {
    return std::clamp<nanoseconds>(limit / 200, 250us, 5ms);
}

}  // namespace

void MoveClock::start(nanoseconds limit) {
    mark_ = gauges_.now();
    // Between quick moves an old reading will do. It can only err for the bot.
    const nanoseconds oldest = request_.has_reading ? 250us : std::min<nanoseconds>(slack, limit / 8);
    if (mark_ - read_at_ > oldest) {
        bot_.read(gauges_.bot_times(), mark_);
        arena_wait_ = gauges_.arena_wait();
        unread_ = {};
        mark_ = read_at_ = gauges_.now();
    }
    request_ = {.limit = limit, .stolen_before = gauges_.stolen_time(false), .cpu = -unread_};
}

void MoveClock::end_lap(nanoseconds expected, Lap kind) {
    const nanoseconds lap = gauges_.now() - mark_;
    mark_ += lap;
    unread_ += lap;
    request_.wall += lap;
    request_.took += lap;
    request_.needs_arena = request_.needs_arena || kind != Lap::silent;
    const nanoseconds since_reading = request_.has_reading ? unread_ : request_.wall;
    if (!request_.starves_itself && (since_reading >= resolution_for(request_.limit) || has_run_out() ||
                                     (request_.has_reading && kind == Lap::last))) {
        take_reading(lap - expected, kind == Lap::last);
    }
}

void MoveClock::take_reading(nanoseconds overrun, bool is_last) {
    const nanoseconds arena_total = gauges_.arena_wait();
    const nanoseconds arena_waited = arena_total - std::exchange(arena_wait_, arena_total);
    const CoreWait::Interval bot = bot_.read(gauges_.bot_times(), mark_);
    request_.cpu += bot.cpu;
    if (is_last) {
        // The reply may have lain in the pipe for as long as the arena was kept away.
        request_.excused += bot.waited + std::max(arena_waited, overrun > slack ? overrun : 0ns);
    } else {
        request_.excused += request_.needs_arena ? std::max(bot.waited, arena_waited) : bot.waited;
        // The arena neither ran nor waited for a core: it was suspended.
        request_.wall -= overrun - arena_waited > slack ? overrun - arena_waited : 0ns;
    }
    const nanoseconds stolen = gauges_.stolen_time(has_run_out()) - request_.stolen_before;
    const nanoseconds not_waiting =
        request_.wall - request_.excused - stolen - (is_last ? 0ns : bot.uncounted);
    request_.took = std::min(request_.wall, std::max({request_.cpu, not_waiting, 0ns}));
    request_.has_reading = true;
    request_.needs_arena = false;
    unread_ = {};
    read_at_ = mark_;
    if (!is_last && !has_run_out() && request_.wall > 10s + 20 * request_.limit) {
        judge_starvation();
    }
}

void MoveClock::judge_starvation() {
    // Asked of the arena's own thread, or a bot could stop a tournament by lowering its priority.
    if (gauges_.is_overloaded()) {
        throw_too_busy();
    }
    request_.starves_itself = true;
    mark_ = gauges_.now();
}

}  // namespace seabattle::host
