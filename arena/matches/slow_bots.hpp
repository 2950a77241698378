// Finds the bot that a tournament is waiting for.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/matches/running_bot.hpp"

namespace seabattle::matches {

struct Holdup {
    int bot = 0;
    std::chrono::milliseconds time{};  ///< The mean of its replies so far, or of its starts.
    bool is_starting = false;
};

struct PlayProgress {
    std::int64_t games_done = 0;
    std::int64_t games = 0;
    std::optional<Holdup> holdup;
    std::vector<std::string> notes;  ///< For the user, each given once.
};

/// Called about ten times a second.
using ShowProgress = std::function<void(const PlayProgress&)>;

/// Safe to share between threads.
class SlowBotDetector {
public:
    SlowBotDetector(std::size_t bots, int move_ms) : times_(bots), move_ms_(move_ms) {}

    /// Adds to a bot's hooks, for one match.
    void follow(int bot, BotHooks& hooks);

    /// The slowest of the bots that are playing, if it is slow and has cost some seconds already.
    std::optional<Holdup> holdup() const;

private:
    struct alignas(64) ReplyTimes {
        std::atomic<int> matches{0};                        ///< In progress.
        std::array<std::atomic<std::int64_t>, 2> counts{};  ///< Of its replies, and of its starts.
        std::array<std::atomic<std::int64_t>, 2> waited_ns{};
    };

    std::vector<ReplyTimes> times_;
    int move_ms_;
};

}  // namespace seabattle::matches
