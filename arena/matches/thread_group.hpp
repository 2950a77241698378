// Threads that do one task side by side, such as starting every bot or playing a round.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "arena/host/host.hpp"

namespace seabattle::matches {

/// They last from task to task, as a bot's process must die on the thread that started it.
class ThreadGroup {
public:
    explicit ThreadGroup(const host::Job& job)
        : stop_(&job.stop), job_{job.host, stop_, job.strict_cpu, job.hidden, job.turn} {}
    ~ThreadGroup();
    ThreadGroup(const ThreadGroup&) = delete;
    ThreadGroup& operator=(const ThreadGroup&) = delete;

    /// For their bots. It stops with the job that they were given, and for good once a task ends early.
    const host::Job& job() const { return job_; }

    /// Runs `task` on workers 0 to `count` - 1. Calls `meanwhile` on this thread, about ten times a second
    /// and at the end; false or an exception from it stops the job, and so does an exception from the task,
    /// which is thrown again here. Whichever way it ends, no worker is still running.
    void run(
        int count, const std::function<void(int worker)>& task,
        const std::function<bool()>& meanwhile = [] { return true; });

    int count() const { return static_cast<int>(threads_.size()); }

private:
    void work(int worker);

    StopToken stop_;
    host::Job job_;
    std::mutex mutex_;
    std::condition_variable changed_;
    const std::function<void(int worker)>* task_ = nullptr;
    std::vector<bool> busy_;
    bool leaving_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

/// Calls `task` for each index below `count` on worker threads, and `meanwhile` on the caller's, about ten
/// times a second.
void for_each_index(
    const host::Job& job, std::size_t count, int jobs,
    const std::function<void(const host::Job& job, std::size_t index)>& task,
    const std::function<void()>& meanwhile = [] {});

}  // namespace seabattle::matches
