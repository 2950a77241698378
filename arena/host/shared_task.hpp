// A piece of work on a thread of its own, which takes its turns as TimeShares says.
#pragma once

#include <algorithm>
#include <atomic>
#include <exception>

#include "arena/host/shortage.hpp"
#include "arena/host/time_shares.hpp"
#include "arena/support/stop.hpp"

namespace seabattle::host {

/// It stops with `parent`, or at the end of its scope.
class SharedTask {
public:
    using Work = std::function<void(const StopToken& stop, Turn& turn)>;

    SharedTask(TimeShares& shares, const std::string& owner, const StopToken& parent, Work work)
        : stop_(&parent), turn_(shares, owner), thread_(start_thread([this, work = std::move(work)] {
              try {
                  work(stop_, turn_);
              } catch (...) {
                  failure_ = std::current_exception();
              }
              has_ended_ = true;
              turn_.end();
          })) {}

    ~SharedTask() {
        stop_.stop();
        thread_.join();
    }

    SharedTask(const SharedTask&) = delete;
    SharedTask& operator=(const SharedTask&) = delete;

    Turn& turn() const { return turn_; }
    bool is_short() const { return !turn_.is_long(); }
    bool has_ended() const { return has_ended_; }

    /// Once it has ended: what its work threw, if anything.
    std::exception_ptr failure() const { return failure_; }

private:
    StopToken stop_;
    mutable Turn turn_;
    std::exception_ptr failure_;
    std::atomic<bool> has_ended_{false};
    std::thread thread_;
};

/// Whether another may start beside these, each of which has a `task`. The long ones are no obstacle.
bool has_room_beside(const TimeShares& shares, const auto& others) {
    return std::ranges::count_if(others, [](const auto& other) { return other.task->is_short(); }) <
               shares.jobs() &&
           shares.has_room(std::ssize(others));
}

}  // namespace seabattle::host
