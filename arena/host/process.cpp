#include "arena/host/process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

namespace seabattle::host {
namespace {

Descriptor open_pidfd(pid_t pid) {
    return Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
}

/// Closes the pipe at its end, so that polling it no longer wakes the arena.
bool drain_once(Descriptor& pipe, CapturedText& text) {
    std::array<char, 1 << 16> block;
    const ssize_t count = pipe ? read(pipe.get(), block.data(), block.size()) : -1;
    if (count > 0) {
        text.append({block.data(), static_cast<std::size_t>(count)});
    } else if (count == 0) {
        pipe.reset();
    }
    return count > 0;
}

}  // namespace

std::string Exit::text() const {
    if (!by_itself) {
        return "was still running";
    }
    if (signal == 0) {
        return fmt::format("exited with status {}", status);
    }
    const char* name = sigabbrev_np(signal);
    return name == nullptr ? fmt::format("was killed by signal {}", signal)
                           : fmt::format("was killed by SIG{} ({})", name, sigdescr_np(signal));
}

Process::~Process() {
    end();
}

bool Process::read_stderr() {
    return drain_once(errors_, stderr_);
}

void Process::signal_all(int number) const {
    if (!exit_) {
        kill(-id(), number);
    }
}

bool Process::has_exited() const {
    // Left unreaped, its id cannot pass to another process group before end() signals it.
    siginfo_t info{};
    return exit_ || (waitid(P_PID, id(), &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0);
}

bool Process::has_unread_input() const {
    int bytes = 0;
    return ioctl(input_.get(), FIONREAD, &bytes) == 0 && bytes > 0;
}

bool Process::is_within_limits() {
    watch_.sample(process_tree(id()));
    return watch_.excess == Excess::none;
}

void Process::take_stock() {
    if (has_exited()) {
        return;
    }
    took_stock_ = true;
    const ProcessTree tree = process_tree(id());
    watch_.sample(tree);
    for (const pid_t process : tree.processes) {
        if (getpgid(process) != id()) {
            runaways_.push_back(open_pidfd(process));
        }
    }
}

bool Process::await_exit(std::chrono::nanoseconds limit) {
    clock_.start(limit);
    return await_exit();
}

bool Process::await_exit() {
    const Descriptor ending = exit_ ? Descriptor() : open_pidfd(id());
    // The clock may have been running while the arena waited for another bot.
    for (std::chrono::nanoseconds lap = clock_.left(); !has_exited();) {
        job_.stop.throw_if_stopped();
        clock_.end_lap(lap, MoveClock::Lap::silent);
        if (clock_.has_run_out()) {
            return false;
        }
        std::array<pollfd, 3> waits{
            {{ending.get(), POLLIN, 0}, {output_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
        const int milliseconds = ending ? 20 : 1;
        lap = std::chrono::milliseconds(milliseconds);
        poll(waits.data(), waits.size(), milliseconds);
        drain_once(output_, stray_output_);
        read_stderr();
    }
    // It may have written and ended since the last look.
    drain_once(output_, stray_output_);
    return true;
}

std::string Process::sandbox_failure() {
    const Exit exit = end();
    const std::string said = stderr_.last_line();
    return said.empty() ? "bwrap " + exit.text() : said;
}

Exit Process::end() {
    if (exit_) {
        return *exit_;
    }
    Exit exit{.by_itself = has_exited()};
    take_stock();
    host_.monitor_.remove(watch_);
    signal_all(SIGKILL);
    int status = 0;
    waitpid(id(), &status, 0);
    for (const Descriptor& runaway : runaways_) {
        constexpr auto by_pidfd = static_cast<idtype_t>(3);
        if (siginfo_t info{}; syscall(SYS_pidfd_send_signal, runaway.get(), SIGKILL, nullptr, 0) == 0) {
            waitid(by_pidfd, runaway.get(), &info, WEXITED);
        }
    }
    while (waitpid(-id(), nullptr, 0) > 0) {
    }
    if (!confined_ && !took_stock_) {
        // It died before its children could be listed.
        kill_marked_processes(host_.reaper_.mark(slot_));
    }
    slot_ = 0;
    // Bounded, in case a child that got away is still writing.
    for (int block = 0; block < 16 && (read_stderr() || drain_once(output_, stray_output_)); ++block) {
    }
    exit.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    if (confined_ && exit.status > 128 && exit.status <= 128 + SIGSYS) {
        // That is how bubblewrap reports a signal.
        exit.signal = std::exchange(exit.status, 0) - 128;
    }
    exit_ = exit;
    return exit;
}

}  // namespace seabattle::host
