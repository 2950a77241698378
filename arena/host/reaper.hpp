// Makes sure that no bot outlives the arena.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <string>

#include "arena/support/descriptor.hpp"

namespace seabattle::host {

/// A small process that waits for the arena to end, however it ends, and then kills every bot that is
/// left. Make it before starting threads.
class Reaper {
public:
    Reaper();
    ~Reaper();
    Reaper(const Reaper&) = delete;
    Reaper& operator=(const Reaper&) = delete;

    /// A slot for one bot's process group. Storing 0 in it gives it back.
    std::atomic<pid_t>& take_slot();
    int slot_number(const std::atomic<pid_t>& slot) const;

    /// A `NAME=value` unique to this arena and slot. A bot's child that leaves its process group is found by
    /// it.
    std::string mark(const std::atomic<pid_t>& slot) const;

private:
    struct Slots;
    [[noreturn]] void watch(int lifeline) const;

    Slots* slots_ = nullptr;
    std::string mark_;
    Descriptor lifeline_;
    pid_t pid_ = -1;
};

}  // namespace seabattle::host
