#include "arena/host/cpu_account.hpp"

#include <algorithm>
#include <utility>

namespace seabattle::host {

std::chrono::nanoseconds CpuAccount::settle(std::chrono::nanoseconds used, Instant now) {
    using std::chrono::nanoseconds;
    nanoseconds owed(owed_.load(std::memory_order_relaxed));
    owed += owed < nanoseconds::zero() ? now.time_since_epoch() : nanoseconds::zero();
    const nanoseconds excess = used - owed;
    // Time that a bot leaves unused cannot be saved up for later.
    credit_ = std::min(credit_ - (excess - std::exchange(excess_before_, excess)), allowance);
    const nanoseconds overdrawn = std::max(-credit_, nanoseconds::zero());
    credit_ += overdrawn;
    overdraft_ += overdrawn.count();
    return overdrawn;
}

}  // namespace seabattle::host
