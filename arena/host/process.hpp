// The life of a bot's processes, from their start to the certainty that all are gone.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "arena/host/captured_text.hpp"
#include "arena/host/host.hpp"
#include "arena/host/move_clock.hpp"
#include "arena/host/sandbox.hpp"
#include "arena/host/spawn.hpp"
#include "arena/model/launch.hpp"
#include "arena/support/descriptor.hpp"
#include "arena/support/files.hpp"

namespace seabattle::host {

/// A bot's program or folder is missing or unusable. Before the first game that is the bot's fault; later,
/// something has changed under the tournament, which stops rather than charge a forfeit.
class CannotStart : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Exit {
    bool by_itself = false;  ///< False if the arena had to end it.
    int status = 0;
    int signal = 0;

    bool succeeded() const { return by_itself && status == 0 && signal == 0; }

    /// Such as `exited with status 3`.
    std::string text() const;
};

/// A bot's processes and the arena's ends of their pipes, which never block. All of them are gone after
/// end() or the destructor. It must live and die on one thread.
class Process {
public:
    /// `job` must outlive it. Throws CannotStart, or std::system_error if the machine is out of something.
    Process(const Job& job, const model::Launch& launch, Task task);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    pid_t id() const { return watch_.root; }
    Descriptor& input() { return input_; }
    Descriptor& output() { return output_; }
    const Descriptor& errors() const { return errors_; }

    /// Takes what is waiting on stderr, and says whether there was anything.
    bool read_stderr();

    void signal_all(int number) const;
    bool has_exited() const;

    /// Whether some of what was written to its stdin has not been read.
    bool has_unread_input() const;

    /// Holds it to its limits now, without waiting for the monitor. Says whether it is within them.
    bool is_within_limits();

    /// Notes the memory in use, and the children that have left the process group.
    void take_stock();

    /// Whether the first process ends before clock() runs out. Meanwhile stdout goes to stray_output().
    bool await_exit();
    /// The same, with the clock started anew.
    bool await_exit(std::chrono::nanoseconds limit);

    Exit end();

    /// For a confined one whose sandbox did not stand: what bubblewrap said, or else how it ended. It is
    /// ended.
    std::string sandbox_failure();

    const Watch& watch() const { return watch_; }
    MoveClock& clock() { return clock_; }
    /// Whether it is kept to one core, and paused while it owes no reply.
    bool is_held() const { return held_; }
    const CapturedText& stderr_text() const { return stderr_; }
    const CapturedText& stray_output() const { return stray_output_; }

private:
    void start(const model::Launch& launch, Task task);
    std::vector<Descriptor> confine(const model::Launch& launch, Task task, SpawnRequest& request) const;

    const Job& job_;
    Host& host_;
    std::atomic<pid_t>& slot_;
    bool confined_;
    bool held_;
    bool took_stock_ = false;
    Watch watch_;
    SystemGauges gauges_{host_.monitor(), watch_};
    MoveClock clock_{gauges_};
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::vector<Descriptor> runaways_;  ///< As pidfds, which can never come to mean another process.
    CapturedText stderr_;
    CapturedText stray_output_;
    std::optional<Exit> exit_;
};

}  // namespace seabattle::host
