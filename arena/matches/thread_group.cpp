#include "arena/matches/thread_group.hpp"

#include <algorithm>
#include <atomic>

namespace seabattle::matches {

ThreadGroup::~ThreadGroup() {
    {
        const std::lock_guard lock(mutex_);
        leaving_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
        thread.join();
    }
}

void ThreadGroup::run(int count, const std::function<void(int worker)>& task,
                      const std::function<bool()>& meanwhile) {
    std::unique_lock lock(mutex_);
    while (this->count() < count) {
        busy_.push_back(false);
        threads_.push_back(host::start_thread([this, worker = this->count()] { work(worker); }));
    }
    task_ = &task;
    std::fill_n(busy_.begin(), count, true);
    changed_.notify_all();
    const auto is_done = [this] { return std::ranges::count(busy_, true) == 0; };
    bool goes_on = true;
    std::exception_ptr own_failure;
    for (bool done = false; !done && goes_on;) {
        done = changed_.wait_for(lock, std::chrono::milliseconds(100), is_done);
        lock.unlock();
        try {
            goes_on = meanwhile();
        } catch (...) {
            own_failure = std::current_exception();
            goes_on = false;
        }
        lock.lock();
    }
    if (!goes_on) {
        stop_.stop();
        changed_.wait(lock, is_done);
        failure_ = own_failure;
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void ThreadGroup::work(int worker) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, [&] { return leaving_ || busy_[worker]; }), !leaving_) {
        lock.unlock();
        try {
            (*task_)(worker);
            lock.lock();
        } catch (...) {
            lock.lock();
            failure_ = failure_ ? failure_ : std::current_exception();
            stop_.stop();
        }
        busy_[worker] = false;
        changed_.notify_all();
    }
}

void for_each_index(const host::Job& job, std::size_t count, int jobs,
                    const std::function<void(const host::Job& job, std::size_t index)>& task,
                    const std::function<void()>& meanwhile) {
    ThreadGroup workers(job);
    std::atomic<std::size_t> next{0};
    workers.run(
        static_cast<int>(std::min<std::size_t>(jobs, count)),
        [&](int /*worker*/) {
            for (std::size_t index = next++; index < count; index = next++) {
                workers.job().stop.throw_if_stopped();
                task(workers.job(), index);
            }
        },
        [&] { return meanwhile(), true; });
}

}  // namespace seabattle::matches
