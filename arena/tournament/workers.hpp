// Does one task for each of many things at once, such as starting every bot.
#pragma once

#include <cstddef>
#include <functional>

#include "arena/host/host.hpp"

namespace seabattle::tournament {

/// Calls `task` for each index below `count` on worker threads, and `meanwhile` on the caller's, about ten
/// times a second.
void for_each_index(
    const host::Job& job, std::size_t count, int jobs,
    const std::function<void(const host::Job& job, std::size_t index)>& task,
    const std::function<void()>& meanwhile = [] {});

}  // namespace seabattle::tournament
