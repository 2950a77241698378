#include "arena/matches/slow_bots.hpp"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

namespace seabattle::matches {

void SlowBotDetector::follow(int bot, BotHooks& hooks) {
    ++times_[bot].matches;
    // The match lasts as long as its hooks do.
    const std::shared_ptr<ReplyTimes> times(&times_[bot], [](ReplyTimes* ended) { --ended->matches; });
    using Wait = std::pair<std::chrono::nanoseconds, int>;
    hooks.waited = [times, longest = std::optional<Wait>()](std::chrono::nanoseconds time,
                                                            int requests) mutable {
        const int kind = requests == 0 ? 1 : 0;
        // A match's longest reply is left out, as one that loads a model says nothing of the rest.
        if (kind == 0 && (!longest || time > longest->first)) {
            const std::optional<Wait> shorter = std::exchange(longest, Wait{time, requests});
            if (!shorter) {
                return;
            }
            std::tie(time, requests) = *shorter;
        }
        times->counts[kind].fetch_add(std::max(requests, 1), std::memory_order_relaxed);
        times->waited_ns[kind].fetch_add(time.count(), std::memory_order_relaxed);
    };
}

std::optional<Holdup> SlowBotDetector::holdup() const {
    using namespace std::chrono_literals;
    const std::chrono::milliseconds slow = std::min(100ms, std::chrono::milliseconds(move_ms_ / 2 + 1));
    std::optional<Holdup> slowest;
    for (int bot = 0; bot < std::ssize(times_); ++bot) {
        const ReplyTimes& times = times_[bot];
        const int kind = times.waited_ns[1] > times.waited_ns[0] ? 1 : 0;
        const std::chrono::nanoseconds waited(times.waited_ns[kind]);
        const auto mean = std::chrono::round<std::chrono::milliseconds>(
            waited / std::max<std::int64_t>(times.counts[kind], 1));
        if (times.matches > 0 && times.counts[kind] > 3 && waited >= 3s &&
            mean >= std::max(slowest.value_or(Holdup()).time, kind == 1 ? 1000ms : slow)) {
            slowest = {bot, mean, kind == 1};
        }
    }
    return slowest;
}

}  // namespace seabattle::matches
