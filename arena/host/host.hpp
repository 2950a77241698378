#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "arena/host/cores.hpp"
#include "arena/host/interrupt.hpp"
#include "arena/host/monitor.hpp"
#include "arena/host/quick_read.hpp"
#include "arena/host/reaper.hpp"

namespace seabattle::host {

/// What all the bots of one command share. Make it before starting threads, and let it outlive the bots.
class Host {
public:
    explicit Host(bool strict_cpu = false);

    /// Call it before starting a confined bot. Throws an InputError with the cure if confinement is
    /// unavailable.
    void require_sandbox();

    /// Keeps a folder out of sight even of a confined bot that may read the folder above it.
    void hide(const std::string& folder) { hidden_.push_back(folder); }

    /// Makes every wait for a bot throw Interrupted.
    void cancel() { cancelled_ = true; }

    void throw_if_stopped() const {
        if (cancelled_.load(std::memory_order_relaxed) || is_interrupted()) {
            throw Interrupted();
        }
    }

    bool strict_cpu() const { return strict_cpu_; }
    CorePool& cores() { return cores_; }
    ReadWatchdog& read_watchdog() { return read_watchdog_; }

private:
    friend class Process;

    /// Why a trial command fails in the sandbox, or nothing if it runs.
    std::optional<std::string> try_sandbox();

    bool strict_cpu_;
    std::atomic<bool> cancelled_{false};
    Reaper reaper_;
    Monitor monitor_;
    ReadWatchdog read_watchdog_;
    CorePool cores_;
    std::vector<std::string> hidden_;
    std::string bubblewrap_;
    bool switches_user_ = false;
    std::string confined_filter_;
    std::string unconfined_filter_;
};

}  // namespace seabattle::host
