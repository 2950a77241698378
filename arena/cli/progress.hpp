// Shows how far a run is, and how long it has to go.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "arena/intake/context.hpp"

namespace seabattle::cli {

/// A bar on stderr, if that is a terminal. It is wiped at the end of its scope.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { wipe(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// A status takes the place of the bar and the time left, for work that may stop early.
    void show(const intake::Progress& progress);

    /// Until the next show().
    void wipe();

private:
    bool visible_;
    bool drawn_ = false;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::int64_t done_at_start_ = -1;
};

/// `1:05` or `2:01:05`.
std::string clock_text(std::int64_t seconds);

}  // namespace seabattle::cli
