#include "arena/host/shortage.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <fstream>
#include <latch>
#include <system_error>
#include <vector>

#include "arena/host/monitor.hpp"
#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"
#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {
namespace {

/// Node and Java each start with up to this many threads.
constexpr int threads_of_a_runtime = 16;

bool tells_of_processes(const std::string& text) {
    return has_pattern(text,
                       "(?i)resource temporarily unavailable|eagain|pthread_create|uv_thread_create|"
                       "(start new|native|new os|spawn) thread|fork");
}

/// Trying is the one test that holds for ulimit, for a cgroup and for the kernel's own limit alike.
bool has_room_for(int count) {
    std::latch release(1);
    pthread_attr_t small{};
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 1 << 20);
    const auto await_release = [](void* latch) -> void* {
        static_cast<std::latch*>(latch)->wait();
        return nullptr;
    };
    std::vector<pthread_t> threads;
    for (pthread_t thread{};
         std::ssize(threads) < count && pthread_create(&thread, &small, await_release, &release) == 0;) {
        threads.push_back(thread);
    }
    release.count_down();
    for (const pthread_t thread : threads) {
        pthread_join(thread, nullptr);
    }
    pthread_attr_destroy(&small);
    return std::ssize(threads) == count;
}

std::int64_t memory_kills() {
    std::ifstream counters("/proc/vmstat");
    std::string name;
    for (std::int64_t count = 0; counters >> name >> count;) {
        if (name == "oom_kill") {
            return count;
        }
    }
    return 0;
}

}  // namespace

Shortages::Shortages() : memory_kills_at_start_(memory_kills()) {}

void Shortages::throw_if_out_of_processes(const std::string& stderr_tail, int bots_gone) {
    // A bot's word is no proof. It only makes the trial ask for all that the bot is allowed.
    const int needed = threads_of_a_runtime * std::clamp(bots_gone, 1, 8) +
                       (tells_of_processes(stderr_tail) ? max_processes : 0);
    const std::lock_guard lock(one_trial_at_a_time_);
    if (!has_room_for(needed)) {
        throw_out_of_processes();
    }
}

void Shortages::throw_if_out_of_memory() const {
    if (memory_kills() > memory_kills_at_start_) {
        throw std::runtime_error(
            "the machine ran out of memory, and the kernel killed a bot that was within its limit; lower "
            "--jobs");
    }
}

void throw_if_out_of_disk(const fs::path& folder, const std::string& output, std::uintmax_t allowed_bytes) {
    // A compiler deletes what it could not finish. Its word is no proof, and only makes the trial ask for
    // more.
    const bool tells_of_disk = has_pattern(output, "(?i)no space left|quota exceeded|ENOSPC|disk is full");
    const std::uintmax_t needed = tells_of_disk ? allowed_bytes : 256 << 10;
    int error = ENOSPC;
    if (struct statvfs disk{};
        statvfs(folder.c_str(), &disk) != 0 ||
        (disk.f_bavail * disk.f_frsize >= needed && (disk.f_files == 0 || disk.f_favail > 100))) {
        // Only trying shows a quota.
        const Descriptor trial(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0600));
        error = trial && fallocate(trial.get(), 0, 0, static_cast<off_t>(needed)) == 0 ? 0 : errno;
    }
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) {
        throw std::system_error(error, std::generic_category(),
                                "cannot build in " + printable(folder.string()));
    }
}

std::thread start_thread(std::function<void()> work) {
    try {
        return std::thread(std::move(work));
    } catch (const std::system_error&) {
        throw_out_of_processes();
    }
}

void throw_too_busy() {
    throw std::runtime_error(
        "the machine is too busy to time a bot, which got less than a twentieth of a core; stop other "
        "programs, "
        "or lower --jobs");
}

void throw_out_of_processes() {
    throw std::system_error(
        EAGAIN, std::generic_category(),
        "the machine is out of processes or threads; raise the limit (ulimit -u, or a container's "
        "or service's), or lower --jobs");
}

}  // namespace seabattle::host
