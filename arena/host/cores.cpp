#include "arena/host/cores.hpp"

#include <algorithm>
#include <fstream>

#include "arena/host/process_tree.hpp"

namespace seabattle::host {
namespace {

std::optional<int> quota_of_group(const std::filesystem::path& group) {
    long quota = 0;
    long period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0
               ? std::optional(static_cast<int>(std::min<long>((quota - 1) / period + 1, CPU_SETSIZE)))
               : std::nullopt;
}

}  // namespace

std::optional<int> cores_in_quota(const std::filesystem::path& root) {
    std::optional<int> least;
    std::ifstream groups(root / "proc/self/cgroup");
    // Each line is `id:controllers:path`. Version 1 mounts a tree under its controllers' names; version 2 has
    // none.
    for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                            std::getline(groups, controllers, ':') &&
                                            std::getline(groups, path);) {
        // In a container the path may be the host's, of which only the end is mounted, as the tree's top.
        for (std::filesystem::path group = std::filesystem::path(path).relative_path();;
             group = group.parent_path()) {
            if (const std::optional<int> cores =
                    quota_of_group(root / "sys/fs/cgroup" / controllers / group)) {
                least = std::min(least.value_or(*cores), *cores);
            }
            if (group.empty()) {
                break;
            }
        }
    }
    return least;
}

int available_cores() {
    const CorePool pool;
    const int cores = std::max(CPU_COUNT(&pool.all()), 1);
    return std::min(cores, cores_in_quota().value_or(cores));
}

CorePool::CorePool() : users_(CPU_SETSIZE) {
    sched_getaffinity(0, sizeof(all_), &all_);
}

int CorePool::take(bool alone) {
    const std::lock_guard lock(mutex_);
    int best = std::clamp(sched_getcpu(), 0, CPU_SETSIZE - 1);
    for (int core = 0; core < CPU_SETSIZE && (users_[best] > 0 || !CPU_ISSET(best, &all_)); ++core) {
        if (CPU_ISSET(core, &all_) && (users_[core] < users_[best] || !CPU_ISSET(best, &all_))) {
            best = core;
        }
    }
    if (alone && users_[best] > 0) {
        return -1;
    }
    ++users_[best];
    return best;
}

void CorePool::give_back(int core) {
    const std::lock_guard lock(mutex_);
    --users_[core];
}

CoreLease::CoreLease(CorePool& pool, bool strict_cpu) : pool_(pool), strict_(strict_cpu) {
    if (strict_) {
        pin(false);
    }
}

CoreLease::~CoreLease() {
    release();
}

void CoreLease::expect_newcomer() {
    if (!strict_) {
        release();
    }
}

void CoreLease::start_afresh() {
    expect_newcomer();
    quick_replies_to_pin_ = 8;
}

void CoreLease::note_wait(std::chrono::nanoseconds waited) {
    using namespace std::chrono_literals;
    constexpr int most_patience = 4096;
    if (strict_) {
        return;
    }
    if (core_ >= 0) {
        if (waited > 2ms) {
            release();
            quick_replies_to_pin_ = std::min(2 * quick_replies_to_pin_, most_patience);
        } else if (++quick_replies_ == most_patience) {
            quick_replies_to_pin_ = 8;
        }
    } else if (waited > 300us) {
        quick_replies_ = 0;
    } else if (++quick_replies_ >= quick_replies_to_pin_) {
        pin(true);
    }
}

void CoreLease::pin(bool alone) {
    quick_replies_ = 0;
    core_ = pool_.take(alone);
    if (core_ >= 0) {
        cpu_set_t one{};
        CPU_SET(core_, &one);
        set_affinity(one);
    }
}

void CoreLease::release() {
    quick_replies_ = 0;
    if (core_ >= 0) {
        pool_.give_back(core_);
        core_ = -1;
        set_affinity(pool_.all());
    }
}

void CoreLease::set_affinity(const cpu_set_t& cores) const {
    sched_setaffinity(0, sizeof(cores), &cores);
    for (const pid_t bot : bots_) {
        for (const pid_t thread : process_tree(bot).threads) {
            sched_setaffinity(thread, sizeof(cores), &cores);
        }
    }
}

}  // namespace seabattle::host
