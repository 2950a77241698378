#include "arena/host/host.hpp"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

#include "arena/host/environment.hpp"
#include "arena/host/process.hpp"
#include "arena/host/time_shares.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {

Host::Host() {
    // A write to a dead bot, or past a file size limit, must be an error and not the arena's death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    // A bot's orphans come to the arena, which can then wait until they are really gone.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16'384));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void Job::await_turn(const model::Launch& launch) const {
    while (turn != nullptr && !turn->is_due(launch.folder)) {
        stop.throw_if_stopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(25));
    }
}

void Host::require_sandbox(const Job& job) {
    const std::lock_guard lock(sandbox_mutex_);
    if (!bubblewrap_.empty()) {
        return;
    }
    bubblewrap_ = find_program("bwrap", bot_environment({})["PATH"], fs::current_path()).value_or("");
    if (bubblewrap_.empty()) {
        throw NoSandbox("bwrap is not on the PATH. Install it (apt install bubblewrap)");
    }

    switches_user_ = geteuid() == 0;
    std::optional<std::string> problem = try_sandbox(job);
    if (problem && switches_user_) {
        // Root in a container may have user namespaces, but no other users to become.
        switches_user_ = false;
        problem = try_sandbox(job);
    }
    if (problem) {
        bubblewrap_.clear();
        throw NoSandbox(
            *problem +
            ". It needs bubblewrap 0.7 or later and unprivileged user namespaces (on Ubuntu: sysctl "
            "kernel.apparmor_restrict_unprivileged_userns=0; in Docker: --privileged)");
    }
}

std::optional<std::string> Host::try_sandbox(const Job& job) {
    Process trial(job, {.command = {"true"}, .folder = "/", .confined = true}, Task::play);
    trial.await_exit(std::chrono::seconds(30));
    if (trial.end().succeeded()) {
        return std::nullopt;
    }
    job.host.shortages().throw_if_out_of_processes(trial.stderr_text().text(), 1);
    return trial.sandbox_failure();
}

}  // namespace seabattle::host
