#include "arena/host/time_shares.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "arena/host/process_tree.hpp"

namespace seabattle::host {

Seconds& TimeShares::account_of(const std::string& owner, Instant now) {
    constexpr Seconds half_life{300};
    Account& account = accounts_.try_emplace(owner, Account{.at = now}).first->second;
    account.used *= std::exp2((account.at - now) / half_life);
    account.at = now;
    return account.used;
}

Seconds TimeShares::used_by(const std::string& owner) {
    const std::lock_guard lock(mutex_);
    const Instant now = now_();
    for (Turn* turn : turns_) {
        if (turn->owner_ == owner) {
            turn->charge(now);
        }
    }
    return account_of(owner, now);
}

bool TimeShares::has_room(std::int64_t tasks) const {
    constexpr std::int64_t most_tasks_for_a_job = 64;
    constexpr std::int64_t least_free_kb = 512 << 10;
    return tasks < jobs_ || (tasks < most_tasks_for_a_job * jobs_ && available_memory_kb() >= least_free_kb);
}

void TimeShares::await_an_end(std::int64_t& ends_seen, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    ended_.wait_for(lock, patience, [&] { return ends_ != ends_seen; });
    ends_seen = ends_;
}

Turn::Turn(TimeShares& shares, std::string owner) : shares_(shares), owner_(std::move(owner)) {
    const std::lock_guard lock(shares_.mutex_);
    charged_until_ = ranked_at_ = shares_.now_();
    shares_.turns_.push_back(this);
}

void Turn::charge(Instant now) {
    const Seconds lap = now - std::exchange(charged_until_, now);
    if (is_running_) {
        ran_ += lap;
        spent_[folder_] += lap;
        shares_.account_of(owner_, now) += lap;
    }
}

bool Turn::is_due(const std::string& folder) {
    const std::lock_guard lock(shares_.mutex_);
    const Instant now = shares_.now_();
    charge(now);
    folder_ = folder;
    if (std::exchange(is_resting_, false) ||
        (ran_ >= TimeShares::short_time && now - ranked_at_ >= std::chrono::milliseconds(10))) {
        ranked_at_ = now;
        is_running_ = ranks_high_enough(now);
    }
    return is_running_;
}

// It need not wait for one that it displaces, which may be in the middle of a slow move.
bool Turn::ranks_high_enough(Instant now) {
    for (Turn* turn : shares_.turns_) {
        turn->charge(now);
    }
    std::vector<std::pair<Seconds, const Turn*>> order;
    for (const Turn* turn : shares_.turns_) {
        if (turn->ran_ >= TimeShares::short_time && !turn->is_resting_) {
            const Seconds lead = turn->is_running_ ? TimeShares::short_time : Seconds();
            order.emplace_back(shares_.account_of(turn->owner_, now) - lead, turn);
        }
    }
    std::ranges::stable_sort(order, {}, &decltype(order)::value_type::first);
    return std::ranges::find(order, this, &decltype(order)::value_type::second) - order.begin() <
           shares_.jobs_;
}

void Turn::rest() {
    const std::lock_guard lock(shares_.mutex_);
    charge(shares_.now_());
    ran_ = std::max(ran_, TimeShares::short_time);
    is_running_ = false;
    is_resting_ = true;
}

bool Turn::is_long() const {
    const std::lock_guard lock(shares_.mutex_);
    return ran_ + (is_running_ ? Seconds(shares_.now_() - charged_until_) : Seconds()) >=
           TimeShares::short_time;
}

Seconds Turn::spent_on(const std::string& folder) {
    const std::lock_guard lock(shares_.mutex_);
    charge(shares_.now_());
    return spent_[folder];
}

void Turn::pass_to(const std::string& owner) {
    const std::lock_guard lock(shares_.mutex_);
    charge(shares_.now_());
    owner_ = owner;
}

void Turn::end() {
    const std::lock_guard lock(shares_.mutex_);
    charge(shares_.now_());
    is_running_ = false;
    if (shares_.turns_.remove(this) > 0) {
        ++shares_.ends_;
        shares_.ended_.notify_all();
    }
}

}  // namespace seabattle::host
