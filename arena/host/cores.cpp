#include "arena/host/cores.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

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

CoreLease::~CoreLease() {
    leave();
}

void CoreLease::expect_newcomer(bool held) {
    if (held) {
        join(false);
    } else {
        leave();
    }
}

void CoreLease::remove(pid_t bot) {
    std::erase(held_bots_, bot);
    std::erase(free_bots_, bot);
    give_back_if_unused();
}

void CoreLease::start_afresh() {
    leave();
    quick_replies_to_join_ = 8;
}

void CoreLease::note_wait(std::chrono::nanoseconds waited) {
    using namespace std::chrono_literals;
    constexpr int most_patience = 4096;
    if (joined_) {
        // Held bots run one at a time, and so cannot starve each other.
        if (waited > 2ms && !free_bots_.empty()) {
            leave();
            quick_replies_to_join_ = std::min(2 * quick_replies_to_join_, most_patience);
        } else if (++quick_replies_ == most_patience) {
            quick_replies_to_join_ = 8;
        }
    } else if (waited > 300us) {
        quick_replies_ = 0;
    } else if (++quick_replies_ >= quick_replies_to_join_) {
        join(true);
    }
}

void CoreLease::join(bool alone) {
    quick_replies_ = 0;
    core_ = core_ >= 0 ? core_ : pool_.take(alone);
    if (core_ >= 0 && !std::exchange(joined_, true)) {
        cpu_set_t one{};
        CPU_SET(core_, &one);
        set_affinity(one);
    }
}

void CoreLease::leave() {
    quick_replies_ = 0;
    if (std::exchange(joined_, false)) {
        set_affinity(pool_.all());
    }
    give_back_if_unused();
}

void CoreLease::give_back_if_unused() {
    if (core_ >= 0 && !joined_ && held_bots_.empty()) {
        pool_.give_back(std::exchange(core_, -1));
    }
}

void CoreLease::set_affinity(const cpu_set_t& cores) const {
    sched_setaffinity(0, sizeof(cores), &cores);
    for (const pid_t bot : free_bots_) {
        for (const pid_t thread : process_tree(bot).threads) {
            sched_setaffinity(thread, sizeof(cores), &cores);
        }
    }
}

}  // namespace seabattle::host
