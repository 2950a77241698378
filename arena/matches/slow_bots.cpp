#include "arena/matches/slow_bots.hpp"

#include <algorithm>
#include <memory>

namespace seabattle::matches {

void SlowBotDetector::follow(int bot, BotHooks& hooks) {
    ++tallies_[bot].matches;
    // The match lasts as long as its hooks do.
    const std::shared_ptr<Tally> tally(&tallies_[bot], [](Tally* ended) { --ended->matches; });
    hooks.waited = [tally](std::chrono::nanoseconds time, int requests) {
        tally->replies.fetch_add(requests, std::memory_order_relaxed);
        tally->waited_ns.fetch_add(time.count(), std::memory_order_relaxed);
    };
}

std::optional<Holdup> SlowBotDetector::holdup() const {
    using namespace std::chrono_literals;
    const std::chrono::milliseconds slow = std::min(100ms, std::chrono::milliseconds(move_ms_ / 2 + 1));
    std::optional<Holdup> slowest;
    for (int bot = 0; bot < std::ssize(tallies_); ++bot) {
        const Tally& tally = tallies_[bot];
        const std::chrono::nanoseconds waited(tally.waited_ns);
        const auto mean =
            std::chrono::round<std::chrono::milliseconds>(waited / std::max<std::int64_t>(tally.replies, 1));
        if (tally.matches > 0 && waited >= 3s && mean >= (slowest ? slowest->reply_time : slow)) {
            slowest = {bot, mean};
        }
    }
    return slowest;
}

}  // namespace seabattle::matches
