// Holds the limits that the kernel cannot: on all of a bot's processes together.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

#include "arena/host/process_tree.hpp"
#include "arena/host/stolen_time.hpp"

namespace seabattle::host {

inline constexpr int max_processes = 128;

enum class Excess { none, memory, processes };

/// One bot's processes, as the monitor sees them.
struct Watch {
    pid_t root = -1;
    std::int64_t limit_kb = 0;
    std::atomic<std::int64_t> peak_kb{0};
    std::atomic<Excess> excess{Excess::none};
    std::atomic<bool> has_started{false};

    /// Takes one reading, and kills the process group if it is over a limit.
    void sample(const ProcessTree& tree);
};

/// Samples every bot ten times a second. rlimits bind each process alone, miss shared memory, and count what
/// is only reserved.
class Monitor {
public:
    Monitor();
    ~Monitor();
    Monitor(const Monitor&) = delete;
    Monitor& operator=(const Monitor&) = delete;

    void add(Watch& watch);
    void remove(Watch& watch);

    StolenTime& stolen_time() { return stolen_time_; }

    /// How many fewer bots are running than were at the busiest moment.
    int bots_below_peak();

private:
    void run();
    void sample_all(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Watch*> watches_;
    std::size_t most_watches_ = 0;
    StolenTime stolen_time_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace seabattle::host
