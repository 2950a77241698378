#include "arena/host/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <sys/stat.h>
#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <map>
#include <optional>
#include <sstream>
#include <string>

#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {
namespace {

std::string read_proc(pid_t pid, std::string_view name) {
    const Descriptor file(open(fmt::format("/proc/{}/{}", pid, name).c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> block;
    for (ssize_t count = 0; file && (count = read(file.get(), block.data(), block.size())) > 0;) {
        text.append(block.data(), count);
    }
    return text;
}

std::vector<pid_t> numbered_entries(const std::string& folder) {
    std::vector<pid_t> numbers;
    if (DIR* listing = opendir(folder.c_str())) {
        while (const dirent* entry = readdir(listing)) {
            if (const int number = parse_number<int>(entry->d_name).value_or(-1); number >= 0) {
                numbers.push_back(number);
            }
        }
        closedir(listing);
    }
    return numbers;
}

/// `field` starts with a newline, which the kernel escapes in the one line that a process can choose.
std::int64_t kilobytes(const std::string& text, std::string_view field) {
    const std::size_t at = text.find(field);
    return at == std::string::npos ? 0 : std::strtoll(text.c_str() + at + field.size(), nullptr, 10);
}

/// A process whose first thread has exited shows its memory only through another.
std::string read_memory_file(pid_t process, std::string_view name, std::string_view sign) {
    std::string text = read_proc(process, name);
    if (text.find(sign) == std::string::npos) {
        for (const pid_t thread : numbered_entries(fmt::format("/proc/{}/task", process))) {
            text = read_proc(process, fmt::format("task/{}/{}", thread, name));
            if (text.find(sign) != std::string::npos) {
                break;
            }
        }
    }
    return text;
}

/// The fields of a `stat` file from the third, the state, on. Before it is a name that may hold anything.
std::istringstream stat_fields(pid_t process, std::string_view name) {
    const std::string text = read_proc(process, name);
    return std::istringstream(text.substr(text.rfind(')') + 1));
}

std::optional<ThreadTimes> scheduling_of(pid_t thread) {
    std::int64_t ran = 0;
    std::int64_t waited = 0;
    if (!(std::istringstream(read_proc(thread, fmt::format("task/{}/schedstat", thread))) >> ran >> waited)) {
        return std::nullopt;
    }
    return ThreadTimes{thread, false, std::chrono::nanoseconds(ran), std::chrono::nanoseconds(waited)};
}

std::string read_status(pid_t process) {
    return read_memory_file(process, "status", "\nVmRSS:");
}

std::int64_t held_in(const std::string& status) {
    return kilobytes(status, "\nRssAnon:") + kilobytes(status, "\nRssShmem:") +
           kilobytes(status, "\nVmSwap:");
}

}  // namespace

ProcessTree process_tree(pid_t root) {
    constexpr std::size_t enough = 4096;
    ProcessTree tree{{root}, {}};
    for (std::size_t next = 0; next < std::min(tree.processes.size(), enough); ++next) {
        const pid_t process = tree.processes[next];
        for (const pid_t thread : numbered_entries(fmt::format("/proc/{}/task", process))) {
            tree.threads.push_back(thread);
            std::string children = read_proc(process, fmt::format("task/{}/children", thread));
            char* rest = children.data();
            while (const long child = std::strtol(rest, &rest, 10)) {
                tree.processes.push_back(static_cast<pid_t>(child));
            }
        }
    }
    return tree;
}

bool has_executed(pid_t process) {
    constexpr int flags_field = 9;
    constexpr unsigned forked_only = 0x40;  // The kernel's PF_FORKNOEXEC.
    std::istringstream fields = stat_fields(process, "stat");
    std::string field;
    for (int number = 3; number <= flags_field; ++number) {
        fields >> field;
    }
    return (parse_number<unsigned>(field).value_or(0) & forked_only) == 0;
}

MemoryUse memory_use(const ProcessTree& tree) {
    MemoryUse use;
    for (const pid_t process : tree.processes) {
        const std::string status = read_status(process);
        use.held_kb += held_in(status);
        const std::int64_t peak = kilobytes(status, "\nVmHWM:");
        use.peak_kb = std::max(use.peak_kb, peak);
        use.peak_held_kb = std::max(use.peak_held_kb, peak - kilobytes(status, "\nRssFile:"));
    }
    return use;
}

std::int64_t exact_held_kb(const ProcessTree& tree) {
    std::int64_t held = 0;
    for (const pid_t process : tree.processes) {
        const std::string map = read_memory_file(process, "smaps_rollup", "\nPss:");
        held += map.empty() ? held_in(read_status(process))
                            : kilobytes(map, "\nPss_Anon:") + kilobytes(map, "\nPss_Shmem:") +
                                  kilobytes(map, "\nSwapPss:");
    }
    return held;
}

std::int64_t available_memory_kb() {
    return kilobytes(read_file("/proc/meminfo"), "\nMemAvailable:");
}

std::uintmax_t nameless_bytes(const ProcessTree& tree, const std::string& folder) {
    struct stat disk {};
    stat(folder.c_str(), &disk);
    std::map<ino_t, std::uintmax_t> sizes;
    // A thread may have descriptors of its own.
    for (const pid_t thread : tree.threads) {
        for (const int number : numbered_entries(fmt::format("/proc/{}/fd", thread))) {
            const std::string link = fmt::format("/proc/{}/fd/{}", thread, number);
            if (struct stat file{}; stat(link.c_str(), &file) == 0 && S_ISREG(file.st_mode) &&
                                    file.st_nlink == 0 && file.st_dev == disk.st_dev) {
                sizes[file.st_ino] = std::max<std::uintmax_t>(file.st_size, file.st_blocks * 512);
            }
        }
    }
    std::uintmax_t bytes = 0;
    for (const auto& [file, size] : sizes) {
        bytes += size;
    }
    return bytes;
}

std::chrono::nanoseconds time_of_ticks(std::int64_t ticks) {
    return ticks * (std::chrono::nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK));
}

std::chrono::nanoseconds cpu_time(const ProcessTree& tree) {
    constexpr int children_user_time = 16;
    constexpr int children_system_time = 17;
    std::chrono::nanoseconds total{};
    for (const pid_t process : tree.processes) {
        clockid_t clock{};
        if (timespec own{}; clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &own) == 0) {
            total += std::chrono::seconds(own.tv_sec) + std::chrono::nanoseconds(own.tv_nsec);
        }
        std::istringstream fields = stat_fields(process, "stat");
        std::string field;
        for (int number = 3; number <= children_system_time && fields >> field; ++number) {
            total += time_of_ticks(
                number >= children_user_time ? parse_number<std::int64_t>(field).value_or(0) : 0);
        }
    }
    return total;
}

std::vector<ThreadTimes> thread_times(const ProcessTree& tree) {
    std::vector<ThreadTimes> all;
    for (const pid_t thread : tree.threads) {
        char state = 0;
        stat_fields(thread, fmt::format("task/{}/stat", thread)) >> state;
        if (std::optional<ThreadTimes> times = scheduling_of(thread)) {
            times->is_ready = state == 'R';
            all.push_back(*times);
        }
    }
    return all;
}

std::chrono::nanoseconds own_wait() {
    return scheduling_of(gettid()).value_or(ThreadTimes()).waited;
}

void kill_marked_processes(const std::string& mark) {
    const std::string wanted = std::string(1, '\0') + mark;
    // A marked process may fork while a sweep goes by.
    for (int sweep = 0, killed = 1; sweep < 100 && killed > 0; ++sweep) {
        killed = 0;
        for (const pid_t process : numbered_entries("/proc")) {
            const bool marked =
                (std::string(1, '\0') + read_proc(process, "environ")).find(wanted) != std::string::npos;
            if (marked && kill(process, SIGKILL) == 0) {
                waitpid(process, nullptr, 0);
                ++killed;
            }
        }
    }
}

}  // namespace seabattle::host
