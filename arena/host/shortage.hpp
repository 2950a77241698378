// Tells whether a bot failed because the machine ran out of something, which is not the bot's forfeit.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace seabattle::host {

/// Each check is for just after a bot has failed and been ended, and throws a runtime_error with the cure.
class Shortages {
public:
    Shortages();

    /// Tries whether the machine has room for what the bot may have needed. `bots_gone` have ended since the
    /// busiest moment, this one included, and their room may have been in use when it failed.
    void throw_if_out_of_processes(const std::string& stderr_tail, int bots_gone);

    /// For a bot that died of a SIGKILL which the arena did not send. It counts the kills since this was
    /// made.
    void throw_if_out_of_memory() const;

private:
    std::mutex one_trial_at_a_time_;
    std::int64_t memory_kills_at_start_;
};

/// For a build in `folder` that has failed with this output.
void throw_if_out_of_disk(const std::filesystem::path& folder, const std::string& output,
                          std::uintmax_t allowed_bytes);

/// For when the arena itself cannot start a process or a thread.
[[noreturn]] void throw_out_of_processes();

/// For when bots get so little of a core that no clock can run out.
[[noreturn]] void throw_too_busy();

/// A std::thread, or the error of being out of processes.
std::thread start_thread(std::function<void()> work);

}  // namespace seabattle::host
