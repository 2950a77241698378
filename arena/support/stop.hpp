// Stopping one piece of work, and all that it started, from another thread or a signal handler.
#pragma once

#include <atomic>
#include <exception>

namespace seabattle {

/// Unwinds work that was stopped from outside. It is nobody's forfeit.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

/// Not std::stop_token, whose source takes a lock and so cannot be used in a signal handler.
class StopToken {
public:
    StopToken() = default;

    /// Stops with `parent` too, which must outlive it. Stopping this one leaves the parent running.
    explicit StopToken(const StopToken* parent) : parent_(parent) {}

    void stop() { stopped_.store(true, std::memory_order_relaxed); }

    bool is_stopped() const {
        return stopped_.load(std::memory_order_relaxed) || (parent_ != nullptr && parent_->is_stopped());
    }

    void throw_if_stopped() const {
        if (is_stopped()) {
            throw Interrupted();
        }
    }

private:
    const StopToken* parent_ = nullptr;
    std::atomic<bool> stopped_{false};
};

}  // namespace seabattle
