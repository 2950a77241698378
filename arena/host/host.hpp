// The machine as a place to run bots, and one job's use of it.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "arena/host/cores.hpp"
#include "arena/host/monitor.hpp"
#include "arena/host/reaper.hpp"
#include "arena/host/shortage.hpp"
#include "arena/model/launch.hpp"
#include "arena/support/stop.hpp"
#include "protocol/error.hpp"

namespace seabattle::host {
struct Job;
class Turn;

class NoSandbox : public InputError {
public:
    explicit NoSandbox(const std::string& why)
        : InputError("cannot confine bots: " + why +
                     "; or run them unconfined, at your own risk, with --sandbox off"),
          cause("cannot confine bots: " + why) {}

    std::string cause;  ///< For where doing without is no cure.
};

/// What all the bots of this process share. Make one before starting threads, and let it outlive the bots.
class Host {
public:
    Host();

    CorePool& cores() { return cores_; }
    Monitor& monitor() { return monitor_; }
    Shortages& shortages() { return shortages_; }

private:
    friend class Process;
    friend struct Job;

    void require_sandbox(const Job& job);

    /// Why a trial command fails in the sandbox, or nothing if it runs.
    static std::optional<std::string> try_sandbox(const Job& job);

    Reaper reaper_;
    Monitor monitor_;
    CorePool cores_;
    Shortages shortages_;
    std::mutex sandbox_mutex_;
    std::string bubblewrap_;  ///< Empty until the sandbox is known to work.
    bool switches_user_ = false;
};

/// One piece of work with bots, such as a tournament or a check. Several may run on a host at once.
struct Job {
    Host& host;
    const StopToken& stop;  ///< Makes every wait for one of this job's bots throw Interrupted.
    bool strict_cpu = false;

    /// Out of sight even of a confined bot that may read the folder above. The home folder always is.
    std::vector<std::string> hidden;

    /// Where the machine's time is shared among many jobs, this one's claim.
    Turn* turn = nullptr;

    /// Waits while others have their turn. Then it goes on with that launch.
    void await_turn(const model::Launch& launch) const;

    /// Whether the bot is kept to one core, and paused while it owes no reply.
    bool holds(const model::Launch& launch) const { return launch.confined || strict_cpu; }

    /// Call it before starting a confined bot. Throws NoSandbox if confinement is unavailable.
    void require_sandbox() const { host.require_sandbox(*this); }
};

}  // namespace seabattle::host
