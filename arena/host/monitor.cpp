#include "arena/host/monitor.hpp"

#include <algorithm>
#include <csignal>

#include "arena/host/shortage.hpp"

namespace seabattle::host {

void Watch::sample(const ProcessTree& tree) {
    // vfork() returns a moment before the child lets go of the arena's memory.
    if (!has_started && !has_executed(root)) {
        return;
    }
    has_started = true;
    // bubblewrap's own two processes are not the bot's.
    constexpr int most_processes = max_processes + 2;
    MemoryUse use = memory_use(tree);
    if (use.held_kb > std::min(limit_kb, std::max(peak_kb.load(), use.peak_kb) + 4096)) {
        use.held_kb = exact_held_kb(tree);
    }
    peak_kb = std::max({peak_kb.load(), use.peak_kb, use.held_kb});
    const bool too_large = std::max(use.held_kb, use.peak_held_kb) > limit_kb;
    if (too_large || std::ssize(tree.processes) > most_processes) {
        excess = too_large ? Excess::memory : Excess::processes;
        kill(-root, SIGKILL);
    }
}

Monitor::Monitor() : thread_(start_thread([this] { run(); })) {}

Monitor::~Monitor() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Monitor::add(Watch& watch) {
    const std::lock_guard lock(mutex_);
    watches_.push_back(&watch);
    most_watches_ = std::max(most_watches_, watches_.size());
}

void Monitor::remove(Watch& watch) {
    const std::lock_guard lock(mutex_);
    std::erase(watches_, &watch);
}

void Monitor::run() {
    std::unique_lock lock(mutex_);
    while (!wake_.wait_for(lock, std::chrono::milliseconds(100), [this] { return stopping_; })) {
        stolen_time_.sample();
        sample_all(lock);
    }
}

void Monitor::sample_all(std::unique_lock<std::mutex>& lock) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list changes while it is unlocked.
    for (std::size_t next = 0; next < watches_.size(); ++next) {
        Watch& watch = *watches_[next];
        watch.sample(process_tree(watch.root));
        // Lets workers start and end bots during a long round.
        lock.unlock();
        lock.lock();
    }
}

int Monitor::bots_below_peak() {
    const std::lock_guard lock(mutex_);
    return static_cast<int>(most_watches_ - watches_.size());
}

}  // namespace seabattle::host
