#include "arena/matches/lane_trust.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/text.hpp"

namespace seabattle::matches {

bool LaneTrust::is_declined(int bot) const {
    const std::lock_guard lock(mutex_);
    return records_.contains(bot) && records_.at(bot).declined;
}

bool LaneTrust::has_passed_a_check(int bot) const {
    const std::lock_guard lock(mutex_);
    return records_.contains(bot) && records_.at(bot).passed;
}

void LaneTrust::pass_check(int bot) {
    const std::lock_guard lock(mutex_);
    records_[bot].passed = true;
}

void LaneTrust::decline(int bot, const std::string& name, const std::string& reason) {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(records_[bot].declined, true)) {
        notes_.push_back(printable(
            fmt::format("note: {} gets a process for each match, and no lanes, as {}", name, reason)));
    }
}

void LaneTrust::end_batch(int bot, const std::string& name, const std::string& fault) {
    // By then its batches have shrunk to one match.
    constexpr int most_failed_batches = 5;
    std::unique_lock lock(mutex_);
    int& failed = records_[bot].failed_batches;
    failed = fault.empty() ? 0 : failed + 1;
    if (failed >= most_failed_batches) {
        lock.unlock();
        decline(bot, name, "it keeps failing in them: " + fault);
    }
}

std::vector<std::string> LaneTrust::take_notes() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notes_, {});
}

}  // namespace seabattle::matches
