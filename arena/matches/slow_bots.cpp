#include "arena/matches/slow_bots.hpp"

#include <algorithm>
#include <memory>

namespace seabattle::matches {

void SlowBotDetector::follow(int bot, BotHooks& hooks) {
    ++times_[bot].matches;
    // The match lasts as long as its hooks do.
    const std::shared_ptr<ReplyTimes> times(&times_[bot], [](ReplyTimes* ended) { --ended->matches; });
    hooks.waited = [times](std::chrono::nanoseconds time, int requests) {
        times->replies.fetch_add(requests, std::memory_order_relaxed);
        times->waited_ns.fetch_add(time.count(), std::memory_order_relaxed);
    };
}

std::optional<Holdup> SlowBotDetector::holdup() const {
    using namespace std::chrono_literals;
    const std::chrono::milliseconds slow = std::min(100ms, std::chrono::milliseconds(move_ms_ / 2 + 1));
    std::optional<Holdup> slowest;
    for (int bot = 0; bot < std::ssize(times_); ++bot) {
        const ReplyTimes& times = times_[bot];
        const std::chrono::nanoseconds waited(times.waited_ns);
        const auto mean =
            std::chrono::round<std::chrono::milliseconds>(waited / std::max<std::int64_t>(times.replies, 1));
        // Until then its replies are to `hello`, which says nothing of its moves.
        if (times.matches > 0 && times.replies > times.matches && waited >= 3s &&
            mean >= (slowest ? slowest->reply_time : slow)) {
            slowest = {bot, mean};
        }
    }
    return slowest;
}

}  // namespace seabattle::matches
