// How many matches two bots are given at once. More are quicker, but none of them is stored until all have
// ended, and they share the memory and the fate of one process.
#pragma once

#include <chrono>
#include <limits>
#include <optional>

namespace seabattle::matches {

struct BatchCost {
    int matches = 0;
    std::chrono::nanoseconds took{};  ///< From when both bots had started.
    double memory_share = 0;          ///< The most that either has used of its limit.
    double clock_share = 0;           ///< The most that a batch took of a single clock.
    bool lost_process = false;
    bool is_of_lanes = false;  ///< Both bots had them.
};

/// Learns from each batch of one pairing. It starts at one match.
class BatchSize {
public:
    /// Beyond this, the matches no longer fit a processor's cache.
    static constexpr int most = 64;

    /// What a batch should take, unless a larger one is much quicker for each match.
    static constexpr std::chrono::seconds usual_time{2};

    int next() const { return next_; }

    /// What its failures leave it, whatever --lanes says.
    int ceiling() const { return ceiling_; }

    void learn(const BatchCost& batch);

private:
    struct Measure {
        int matches = 0;
        double seconds = 0;
    };

    int next_ = 1;
    int ceiling_ = std::numeric_limits<int>::max();
    std::optional<Measure> smaller_;  ///< The batch that a larger one is held against.
    int paying_ = 1;                  ///< The largest that was much quicker for each match than a smaller.
    bool may_pay_ = true;
};

}  // namespace seabattle::matches
