// The time for which a hypervisor has given this machine's cores to others. No thread's figures show it.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <vector>

namespace seabattle::host {

/// Safe to share between threads.
class StolenTime {
public:
    /// Tests give another file.
    explicit StolenTime(std::filesystem::path stat_file = "/proc/stat");

    /// Adds what the core that lost most has lost since the last sample.
    void sample();
    std::chrono::nanoseconds total() const { return total_; }

private:
    std::filesystem::path stat_file_;
    std::mutex mutex_;
    std::vector<std::int64_t> ticks_;  ///< By core.
    std::atomic<std::chrono::nanoseconds> total_{};
};

}  // namespace seabattle::host
