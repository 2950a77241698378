#include "arena/host/bot_process.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "arena/support/pattern.hpp"
#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using std::chrono::nanoseconds;

/// The first wait is short, to part a slow bot from its opponent's core soon; the later ones bound how long
/// Ctrl-C or a death takes to be noticed.
constexpr milliseconds first_wait = 5ms;
constexpr milliseconds later_wait = 25ms;

bool tells_of_memory(const std::string& text) {
    return has_pattern(text,
                       "(?i)memoryerror|bad_alloc|out of memory|cannot allocate memory|allocation failed|"
                       "insufficient memory|memory allocation of");
}

CoreLease& with_room_for_a_bot(CoreLease& core, bool held) {
    core.expect_newcomer(held);
    return core;
}

}  // namespace

BotProcess::BotProcess(const Job& job, const model::Launch& launch, CoreLease& core)
    : job_(job),
      core_(with_room_for_a_bot(core, job.holds(launch))),
      memory_mb_(launch.memory_mb),
      sandbox_pending_(launch.confined),
      process_(job, launch, Task::play) {
    core_.add(process_.id(), process_.is_held());
}

BotProcess::~BotProcess() {
    core_.remove(process_.id());
}

void BotProcess::send(std::string_view& lines) {
    if (lines.empty()) {
        return;
    }
    const ssize_t count = write(process_.input().get(), lines.data(), lines.size());
    if (count >= 0) {
        lines.remove_prefix(count);
    } else if (errno != EAGAIN && errno != EINTR) {
        // The bot no longer reads, but may have answered already.
        lines = {};
    }
}

bool BotProcess::receive() {
    const std::span<char> room = lines_.room();
    const ssize_t count = read(process_.output().get(), room.data(), room.size());
    if (count > 0) {
        lines_.filled(count);
        sandbox_pending_ = false;
    } else if (count == 0) {
        process_.output().reset();
        if (trimmed(lines_.rest()).ends_with('}')) {
            lines_.end_line();
        }
    }
    return count > 0;
}

bool BotProcess::wait(bool writing, int milliseconds) {
    std::array<pollfd, 3> waits{{{process_.output().get(), POLLIN, 0},
                                 {process_.errors().get(), POLLIN, 0},
                                 {process_.input().get(), POLLOUT, 0}}};
    const int ready = poll(waits.data(), writing ? 3 : 2, milliseconds);
    if (ready < 0 && errno != EINTR) {
        throw_errno("cannot wait for a bot");
    }
    traffic_ += ready > 0 ? 1 : 0;
    if (waits[1].revents != 0) {
        process_.read_stderr();
    }
    return waits[0].revents != 0;
}

model::Answer BotProcess::ask(std::string_view lines, nanoseconds limit, int requests) {
    job_.stop.throw_if_stopped();
    if (process_.is_held()) {
        process_.signal_all(SIGCONT);
    }
    clock_.start(limit);
    const Instant asked = clock_.mark();
    const std::string_view reply = await_reply(lines, limit, requests);
    if (process_.is_held()) {
        process_.signal_all(SIGSTOP);
    }
    const nanoseconds took = clock_.took();
    // Filling memory takes time. So the forfeit falls on the move that earned it, wherever the samples fall.
    if (took > first_wait && !process_.is_within_limits()) {
        report_death();
    }
    core_.note_wait((clock_.mark() - asked) / requests);
    return {reply, took};
}

std::string_view BotProcess::await_reply(std::string_view lines, nanoseconds limit, int requests) {
    std::optional<std::string_view> reply = lines_.take_line(requests);
    const Instant asked = clock_.mark();
    nanoseconds patience = first_wait;
    send(lines);
    for (bool exited = false; !reply || !lines.empty(); send(lines)) {
        job_.stop.throw_if_stopped();
        if (!reply && !process_.output()) {
            report_death();
        }
        // The last look comes after the limit has passed, so a reply that waits in the pipe by then counts.
        const bool last_look = exited || clock_.has_run_out();
        const milliseconds lap =
            last_look ? 0ms : std::chrono::ceil<milliseconds>(std::min(clock_.left(), patience));
        const Instant lap_start = clock_.mark();
        const std::size_t traffic_before = traffic_;
        if (wait(!lines.empty(), static_cast<int>(lap.count())) && !reply) {
            for (int reads = last_look ? 16 : 1; reads > 0 && !reply && process_.output(); --reads) {
                receive();
                reply = lines_.take_line(requests);
            }
        }
        const bool done = reply && lines.empty();
        const bool was_in_time = !clock_.has_run_out();
        clock_.end_lap(lap, done                         ? MoveClock::Lap::last
                            : traffic_ != traffic_before ? MoveClock::Lap::busy
                                                         : MoveClock::Lap::silent);
        if (done && was_in_time && clock_.took() > limit + MoveClock::slack) {
            report_timeout(limit, false);
        }
        if (last_look && exited && !reply) {
            report_death();
        }
        if (last_look && !exited && !done && clock_.has_run_out()) {
            report_timeout(limit, !lines.empty());
        }
        patience -= clock_.mark() - lap_start;
        if (!done && (patience <= 0ns || clock_.has_run_out())) {
            patience = later_wait;
            core_.note_wait(clock_.mark() - asked);
            // A child of the bot's may hold the pipe open.
            exited = process_.has_exited();
            lines = exited ? "" : lines;
        }
    }
    return *reply;
}

void BotProcess::end_after_failure(std::string_view last_line) {
    const Exit exit = process_.end();
    if (process_.watch().excess != Excess::none) {
        return;
    }
    Shortages& shortages = job_.host.shortages();
    shortages.throw_if_out_of_processes(process_.stderr_text().ending(8192).append(last_line),
                                        job_.host.monitor().bots_below_peak());
    if (exit.by_itself && exit.signal == SIGKILL) {
        shortages.throw_if_out_of_memory();
    }
}

void BotProcess::report_timeout(nanoseconds limit, bool writing) const {
    const std::string_view cure =
        writing                           ? "it does not read its stdin"
        : !trimmed(lines_.rest()).empty() ? "it began a line but did not end it with a newline"
        : process_.has_unread_input()     ? "it has not yet read the request"
                                          : "answer sooner, and flush stdout after each reply";
    throw Foul(Reason::timeout,
               fmt::format("no reply within {} ms; {}",
                           with_commas(std::chrono::ceil<milliseconds>(limit).count()), cure));
}

void BotProcess::report_death() {
    // The pipe closes a moment before the exit status is there.
    process_.await_exit(500ms);
    const Exit exit = process_.end();
    if (sandbox_pending_) {
        end_after_failure("");
        throw std::runtime_error("the sandbox could not be set up: " + process_.sandbox_failure());
    }
    const Watch& watch = process_.watch();
    if (watch.excess == Excess::processes) {
        throw Foul(Reason::crash,
                   fmt::format("it was ended for running more than {} processes", max_processes));
    }
    if (watch.excess == Excess::memory ||
        (!exit.succeeded() && tells_of_memory(process_.stderr_text().ending(4096)))) {
        throw Foul(Reason::memory,
                   fmt::format("it went over the limit of {} MB of memory", with_commas(memory_mb_)));
    }
    throw Foul(Reason::crash, exit.by_itself ? fmt::format("the process {} before it replied", exit.text())
                                             : "it closed its stdout before it replied");
}

void BotProcess::hang_up(std::string_view lines) {
    constexpr milliseconds time_to_exit = 1s;
    constexpr milliseconds step = 20ms;
    process_.take_stock();
    if (process_.is_held()) {
        process_.signal_all(SIGCONT);
    }
    milliseconds left = time_to_exit;
    for (send(lines); !lines.empty() && left > 0ms && !process_.await_exit(step); left -= step) {
        send(lines);
    }
    process_.input().reset();
    clock_.start(left);
}

}  // namespace seabattle::host
