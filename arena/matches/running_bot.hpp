// A bot as a process: started at its first request, and again after each forfeit. It knows no game.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "arena/host/bot_process.hpp"
#include "arena/matches/player.hpp"

namespace seabattle::matches {

/// How much of a bot's stderr a forfeit keeps.
inline constexpr std::size_t stderr_tail_bytes = 4096;

/// Each hook may be empty.
struct BotHooks {
    std::function<void(std::string& lines)> sending;  ///< May change the lines.
    std::function<void(std::string_view line)> received;

    /// Requests have been answered, or their clock has run out. A process's start counts as no request.
    std::function<void(std::chrono::nanoseconds time, int requests)> waited;

    /// What the bot has written to stderr since the last call. It comes before `received` and `ended`.
    std::function<void(std::string_view text)> said;

    /// May replace a line, or give nothing to pass over it. `check` uses it to see past a first problem.
    std::function<std::optional<std::string_view>(std::string_view line)> screen;

    /// The bot has just offended, and is still running if it can be.
    std::function<void(host::BotProcess& bot, const Foul& foul)> offended;

    /// A process has ended; `foul` is null if it ended with its match.
    std::function<void(host::Process& process, const Foul* foul)> ended;
};

class RunningBot final : public Player {
public:
    /// `job` and `core` must outlive it.
    RunningBot(const host::Job& job, host::CoreLease& core, model::Launch launch, BotHooks hooks);

    /// Throws host::CannotStart if there is no process and none can be started.
    model::Answer ask(std::string& lines, std::chrono::nanoseconds limit) override {
        return ask(lines, limit, 1);
    }
    model::Traces dismiss(const Foul& foul) override;

    /// The same for a batch of this many requests.
    model::Answer ask(std::string& lines, std::chrono::nanoseconds limit, int requests);

    void set_hooks(BotHooks hooks) { hooks_ = std::move(hooks); }

    /// For its next process.
    void set_launch(model::Launch launch) { launch_ = std::move(launch); }
    const model::Launch& launch() const { return launch_; }

    /// Null if there is none.
    host::Process* process() { return bot_ ? &bot_->process() : nullptr; }

    /// The bytes that all its processes have written to stderr.
    std::size_t bytes_said() const { return said_earlier_ + said_; }

    /// Sends the last lines and closes the bot's input, if it is running and that has not been done.
    void hang_up(std::string& lines);

    /// Ends the bot when it has exited, or a second after hang_up().
    void await_exit();

    /// Of all its processes, as far as they have been sampled.
    std::int64_t peak_kb();

private:
    void pass_on_stderr();
    void end_process(const Foul* foul);

    const host::Job& job_;
    host::CoreLease& core_;
    model::Launch launch_;
    BotHooks hooks_;
    std::optional<host::BotProcess> bot_;
    std::string_view last_line_;
    std::chrono::nanoseconds last_limit_{};
    int last_requests_ = 0;
    std::size_t said_earlier_ = 0;
    std::size_t said_ = 0;  ///< By this process.
    bool has_hung_up_ = false;
    std::int64_t peak_kb_ = 0;
};

}  // namespace seabattle::matches
