// Work that goes on beside the caller's, on a thread of its own.
#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "arena/support/stop.hpp"

namespace seabattle {

/// Calls `step` again and again, and after each rests for as long as it says. It ends with `parent`, or at
/// the end of its scope. A step may throw Interrupted, and nothing else.
class Background {
public:
    using Rest = std::chrono::steady_clock::duration;

    Background(const StopToken& parent, std::function<Rest(const StopToken&)> step)
        : stop_(&parent), step_(std::move(step)), thread_([this] { work(); }) {}

    ~Background() {
        stop_.stop();
        thread_.join();
    }

    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

private:
    void work() const {
        try {
            while (!stop_.is_stopped()) {
                const Rest rest = step_(stop_);
                // In naps, as a stop may come from a signal handler, which can wake nobody.
                for (const auto end = std::chrono::steady_clock::now() + rest;
                     !stop_.is_stopped() && std::chrono::steady_clock::now() < end;) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(25));
                }
            }
        } catch (const Interrupted&) {
            return;
        }
    }

    StopToken stop_;
    std::function<Rest(const StopToken&)> step_;
    std::thread thread_;
};

}  // namespace seabattle
