// One task on several threads, for work that starts no bot.
#pragma once

#include <functional>
#include <future>
#include <vector>

namespace seabattle {

/// Returns when every thread has, and throws the first exception of any.
inline void in_parallel(int threads, const std::function<void()>& task) {
    std::vector<std::future<void>> running;
    running.reserve(threads);
    for (int thread = 0; thread < threads; ++thread) {
        // The caller is one of them. A new thread gets another of malloc's arenas, which keeps what it frees.
        running.push_back(std::async(thread == 0 ? std::launch::deferred : std::launch::async, task));
    }
    for (std::future<void>& one : running) {
        one.get();
    }
}

}  // namespace seabattle
