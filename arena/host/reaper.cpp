#include "arena/host/reaper.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "arena/host/process_tree.hpp"
#include "arena/host/shortage.hpp"
#include "arena/support/files.hpp"
#include "arena/support/hash.hpp"

namespace seabattle::host {

struct Reaper::Slots {
    static constexpr pid_t taken = -1;
    std::array<std::atomic<pid_t>, 4096> groups;
};

Reaper::Reaper() : mark_("SEABATTLE_RUN=" + random_token()) {
    void* shared = mmap(nullptr, sizeof(Slots), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    std::array<int, 2> ends{};
    if (shared == MAP_FAILED || pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw_errno("cannot prepare to run bots");
    }
    slots_ = new (shared) Slots();
    const Descriptor watched(ends[0]);
    lifeline_ = Descriptor(ends[1]);
    pid_ = fork();
    if (pid_ < 0 && errno == EAGAIN) {
        throw_out_of_processes();
    }
    if (pid_ < 0) {
        throw_errno("cannot prepare to run bots");
    }
    if (pid_ == 0) {
        lifeline_.reset();
        watch(watched.get());
    }
}

Reaper::~Reaper() {
    lifeline_.reset();
    waitpid(pid_, nullptr, 0);
    munmap(slots_, sizeof(Slots));
}

void Reaper::watch(int lifeline) const {
    // Its own session and name keep it clear of signals that are meant for the arena.
    setsid();
    prctl(PR_SET_NAME, "bot-reaper");
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, SIG_IGN);
    }
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
    }
    for (const std::atomic<pid_t>& group : slots_->groups) {
        if (group > 0) {
            kill(-group, SIGKILL);
        }
    }
    kill_marked_processes(mark_);
    _exit(0);
}

std::atomic<pid_t>& Reaper::take_slot() {
    for (std::atomic<pid_t>& slot : slots_->groups) {
        if (pid_t free = 0; slot.compare_exchange_strong(free, Slots::taken)) {
            return slot;
        }
    }
    throw std::runtime_error("too many bots are running at once; lower --jobs");
}

std::string Reaper::mark(const std::atomic<pid_t>& slot) const {
    return mark_ + "-" + std::to_string(slot_number(slot)) + ".";
}

int Reaper::slot_number(const std::atomic<pid_t>& slot) const {
    return static_cast<int>(&slot - slots_->groups.data());
}

}  // namespace seabattle::host
