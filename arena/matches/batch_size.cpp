#include "arena/matches/batch_size.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::matches {

void BatchSize::learn(const BatchCost& batch) {
    constexpr double most_growth = 8;
    const int matches = batch.matches;
    const double seconds = std::chrono::duration<double>(batch.took).count();
    if (batch.lost_process) {
        ceiling_ = std::max(1, std::min(ceiling_, matches / 4));
        next_ = std::min(next_, ceiling_);
        return;
    }
    if (smaller_ && matches >= 2 * smaller_->matches) {
        // A bot that answers a batch in one operation takes hardly longer over a larger one.
        may_pay_ = seconds / smaller_->seconds < std::sqrt(1.0 * matches / smaller_->matches);
        paying_ = may_pay_ ? std::max(paying_, matches) : paying_;
    }
    if (!smaller_ || matches >= 2 * smaller_->matches) {
        smaller_ = {matches, seconds};
    }
    const double in_time = matches * static_cast<double>(usual_time.count()) / std::max(seconds, 1e-6);
    const double for_batching = paying_ * (!may_pay_ ? 1 : paying_ == 1 ? 2 : 4);
    // Were all of the memory the matches' own, this many would still leave a quarter free.
    const double in_memory =
        std::max<double>(0.75 / std::max(batch.memory_share, 1e-6), 1) * smaller_->matches;
    // A batch that outruns a single clock is played in vain.
    const double in_one_clock = std::max(0.5 / std::max(batch.clock_share, 1e-6), 1.0) * matches;
    const double wanted =
        std::min({std::max(in_time, for_batching), in_memory, in_one_clock, most_growth * smaller_->matches});
    next_ = std::clamp(static_cast<int>(wanted), 1, std::min(most, ceiling_));
}

}  // namespace seabattle::matches
