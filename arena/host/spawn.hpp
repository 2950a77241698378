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
    bool own_session = true;
    std::string_view system_call_filter;  ///< A seccomp program, or empty.
    std::atomic<pid_t>* group_note =
        nullptr;  ///< Shared memory in which the child notes its id before it runs.
};

/// Starts a child that leads a process group, has no terminal, and dies with the calling thread. The caller
/// reaps it. Throws std::system_error.
pid_t spawn(const SpawnRequest& request);

}  // namespace seabattle::host
