// Plays many matches at once, and brings them back to one thread.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "arena/host/host.hpp"

namespace seabattle::tournament {

/// A `Match` is what playing one gives. Its `games` count toward what may wait to be taken.
template <typename Match>
struct Work {
    std::int64_t from = 0;  ///< Match ids [from, to), handed out in order.
    std::int64_t to = 0;
    int jobs = 1;

    /// Hand matches to `take` in order of id, rather than as they finish.
    bool in_order = false;

    /// On a worker's thread. `play` gets a job that also stops when this work does.
    std::function<bool(std::int64_t id)> is_done;
    std::function<Match(const host::Job& job, std::int64_t id)> play;

    /// On the caller's thread, about ten times a second, with the matches finished since, if any. False
    /// ends the work early.
    std::function<bool(std::vector<Match>& finished)> take;
};

template <typename Match>
class WorkerPool {
public:
    WorkerPool(const host::Job& job, const Work<Match>& work)
        : stop_(&job.stop),
          job_{job.host, stop_, job.strict_cpu, job.hidden},
          work_(work),
          next_(work.from) {}

    ~WorkerPool() {
        {
            const std::lock_guard lock(mutex_);
            stop();
        }
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    void run() {
        std::unique_lock lock(mutex_);
        for (; working_ < std::min<std::int64_t>(work_.jobs, work_.to - work_.from); ++working_) {
            threads_.push_back(host::start_thread([this] { work(); }));
        }
        for (bool more = true; more;) {
            more =
                !all_done_.wait_for(lock, std::chrono::milliseconds(100), [this] { return working_ == 0; });
            std::vector<Match> batch = take_finished();
            room_.notify_all();
            lock.unlock();
            if (!work_.take(batch)) {
                return;
            }
            lock.lock();
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    /// Bounds memory when the database is slow, or a slow match holds up those after it.
    static constexpr std::size_t most_games_waiting = 20'000;
    static constexpr std::size_t most_matches_waiting = 1'000;

    void stop() {
        stopping_ = true;
        stop_.stop();
        room_.notify_all();
    }

    std::vector<Match> take_finished() {
        std::vector<Match> batch;
        while (!finished_.empty() &&
               (!work_.in_order || unfinished_.empty() || finished_.begin()->first < *unfinished_.begin())) {
            batch.push_back(std::move(finished_.extract(finished_.begin()).mapped()));
            games_waiting_ -= batch.back().games.size();
        }
        return batch;
    }

    void work() {
        std::unique_lock lock(mutex_);
        try {
            while (true) {
                room_.wait(lock, [this] {
                    return stopping_ ||
                           (games_waiting_ < most_games_waiting && finished_.size() < most_matches_waiting);
                });
                while (next_ < work_.to && work_.is_done && work_.is_done(next_)) {
                    ++next_;
                }
                if (stopping_ || next_ == work_.to) {
                    break;
                }
                const std::int64_t id = next_++;
                unfinished_.insert(id);
                lock.unlock();
                Match match = work_.play(job_, id);
                lock.lock();
                unfinished_.erase(id);
                games_waiting_ += match.games.size();
                finished_.emplace(id, std::move(match));
            }
        } catch (...) {
            if (!lock.owns_lock()) {
                lock.lock();
            }
            failure_ = failure_ ? failure_ : std::current_exception();
            stop();
        }
        if (--working_ == 0) {
            all_done_.notify_one();
        }
    }

    StopToken stop_;
    host::Job job_;
    const Work<Match>& work_;
    std::mutex mutex_;
    std::condition_variable room_;
    std::condition_variable all_done_;
    std::int64_t next_;
    int working_ = 0;
    bool stopping_ = false;
    std::set<std::int64_t> unfinished_;
    std::map<std::int64_t, Match> finished_;
    std::size_t games_waiting_ = 0;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

/// Plays matches on worker threads. If one throws, Interrupted included, the others are stopped, what had
/// finished is still handed over, and the exception is thrown again here.
template <typename Match>
void run_workers(const host::Job& job, const Work<Match>& work) {
    WorkerPool<Match>(job, work).run();
}

}  // namespace seabattle::tournament
