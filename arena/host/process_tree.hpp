// What /proc tells about a bot's processes. A process that ends meanwhile is left out.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace seabattle::host {

struct ProcessTree {
    std::vector<pid_t> processes;  ///< Parents before their children.
    std::vector<pid_t> threads;
};

ProcessTree process_tree(pid_t root);

/// Whether it has begun a program of its own since it was forked.
bool has_executed(pid_t process);

struct MemoryUse {
    std::int64_t held_kb = 0;  ///< Anonymous, shared and swapped memory; what a fork shares counts twice.
    std::int64_t peak_kb = 0;  ///< The most that one of the processes has had resident.
    std::int64_t peak_held_kb = 0;  ///< The same, less the files that it has in memory.
};

MemoryUse memory_use(const ProcessTree& tree);

/// Like MemoryUse::held_kb, but slower, with shared pages counted once.
std::int64_t exact_held_kb(const ProcessTree& tree);

/// What the machine could give without swapping.
std::int64_t available_memory_kb();

/// The size of the files on the folder's disk that its processes hold open, and that have no name any more.
std::uintmax_t nameless_bytes(const ProcessTree& tree, const std::string& folder);

/// Of the ticks in which /proc counts.
std::chrono::nanoseconds time_of_ticks(std::int64_t ticks);

/// Of all its threads, and the children that it has reaped.
std::chrono::nanoseconds cpu_time(const ProcessTree& tree);

struct ThreadTimes {
    pid_t id = 0;
    bool is_ready = false;  ///< On a core, or waiting for one.
    std::chrono::nanoseconds ran{};
    std::chrono::nanoseconds waited{};  ///< For a core, until it last got one.
};
std::vector<ThreadTimes> thread_times(const ProcessTree& tree);

/// How long the calling thread has waited for a core in all.
std::chrono::nanoseconds own_wait();

/// Kills the processes that have a `NAME=value` starting with `mark`, and reaps those that are the caller's.
void kill_marked_processes(const std::string& mark);

}  // namespace seabattle::host
