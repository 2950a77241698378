// Starts one child process, with Boost.Process.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <atomic>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seabattle::host {

struct SpawnRequest {
    std::string executable;  ///< A path.
    std::vector<std::string> arguments;
    std::vector<std::string> environment;  ///< Each `NAME=value`.
    std::string folder;
    std::vector<int> descriptors;  ///< These become the child's 0, 1, 2 and so on; it gets no others.
    std::vector<std::pair<int, rlim_t>> limits;

    std::string_view system_call_filter;       ///< A seccomp program, or empty.
    std::atomic<pid_t>* group_note = nullptr;  ///< Shared memory, where the child puts its id before it runs.
};

/// Starts a child that leads a session, and dies with the calling thread. A session has no terminal, can be
/// signalled whole, and under autogroup scheduling gets one share of the CPU however many threads it runs.
/// The caller reaps it. Throws std::system_error.
pid_t spawn(const SpawnRequest& request);

}  // namespace seabattle::host
