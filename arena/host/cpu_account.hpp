// A bot is entitled to one core, and only while it owes a reply. What it takes beyond that is its overdraft,
// and may have been taken from another bot.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace seabattle::host {

using Instant = std::chrono::steady_clock::time_point;

class CpuAccount {
public:
    /// Called in turn, by the thread that asks the bot.
    void request_sent(Instant now) { shift_owed(-now.time_since_epoch()); }
    void reply_taken(Instant now) { shift_owed(now.time_since_epoch()); }

    /// Takes a reading of all the CPU time that the bot has used, and gives its new overdraft. One thread at
    /// a time may call it.
    std::chrono::nanoseconds settle(std::chrono::nanoseconds used, Instant now);

    /// All that settle() has given.
    std::chrono::nanoseconds overdraft() const { return std::chrono::nanoseconds(overdraft_.load()); }

private:
    /// The kernel counts CPU time in ticks, so a reading may be two of them off.
    static constexpr std::chrono::nanoseconds allowance = std::chrono::milliseconds(20);

    void shift_owed(std::chrono::nanoseconds by) {
        owed_.store(owed_.load(std::memory_order_relaxed) + by.count(), std::memory_order_relaxed);
    }

    /// The time for which it has owed replies. While it owes one this lacks the present instant, and so is
    /// negative: one number, which another thread can read whole.
    std::atomic<std::int64_t> owed_{0};
    std::atomic<std::int64_t> overdraft_{0};
    std::chrono::nanoseconds excess_before_{};
    std::chrono::nanoseconds credit_ = allowance;
};

}  // namespace seabattle::host
