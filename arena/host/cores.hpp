// How many cores there are to use, and which of them a worker and its bots run on.
#pragma once

#include <sched.h>
#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <vector>

namespace seabattle::host {

/// The cores that the tightest CPU quota allows, among the process's own cgroup and those above it, of
/// version 1 or 2. Nothing if there is none. Tests give another `root`.
std::optional<int> cores_in_quota(const std::filesystem::path& root = "/");

/// The cores that this process may use, within its affinity and that quota.
int available_cores();

/// Shares the cores out among workers.
class CorePool {
public:
    CorePool();

    /// The least used core, the caller's current one if it can be. With `alone`, -1 unless one is free.
    int take(bool alone);
    void give_back(int core);
    const cpu_set_t& all() const { return all_; }

private:
    cpu_set_t all_{};
    std::mutex mutex_;
    std::vector<int> users_;
};

/// Where one worker and its bots run. A bot that is held to its share stays on the lease's one core. Passing
/// a line within one core is twice as quick as across two, so the worker and its free bots join there while
/// replies are quick. At the first slow reply they are let go, so that a busy bot cannot starve its opponent.
class CoreLease {
public:
    explicit CoreLease(CorePool& pool) : pool_(pool) {}
    ~CoreLease();
    CoreLease(const CoreLease&) = delete;
    CoreLease& operator=(const CoreLease&) = delete;

    /// Call it before a bot starts: a child inherits the worker's affinity.
    void expect_newcomer(bool held);
    void add(pid_t bot, bool held) { (held ? held_bots_ : free_bots_).push_back(bot); }
    void remove(pid_t bot);
    /// Between matches: lets go, and forgets how slow the last bots were.
    void start_afresh();
    /// A reply took this long, or has been awaited this long.
    void note_wait(std::chrono::nanoseconds waited);

private:
    void join(bool alone);
    void leave();
    void give_back_if_unused();
    void set_affinity(const cpu_set_t& cores) const;

    CorePool& pool_;
    int core_ = -1;
    bool joined_ = false;  ///< The worker and the free bots are on `core_`.
    int quick_replies_ = 0;
    int quick_replies_to_join_ = 8;
    std::vector<pid_t> held_bots_;
    std::vector<pid_t> free_bots_;
};

}  // namespace seabattle::host
