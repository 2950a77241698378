// Requests to one running bot and its replies, each against a clock.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "arena/host/line_buffer.hpp"
#include "arena/host/process.hpp"
#include "arena/model/answer.hpp"

namespace seabattle::host {

class BotProcess {
public:
    BotProcess(const Job& job, const model::Launch& launch, CoreLease& core);
    ~BotProcess();
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;

    /// Writes whole lines, the last of them a request, and waits for one line. One limit covers both.
    /// Throws a Foul if the bot fails, Interrupted if the arena is stopped, and anything else if the arena
    /// fails.
    model::Answer ask(std::string_view lines, std::chrono::nanoseconds limit);

    /// Writes the last lines, as far as the bot takes them by the deadline, and closes its stdin.
    void hang_up(std::string_view lines, Instant deadline);

    Process& process() { return process_; }

    /// Output that was read but is no reply yet.
    std::string_view unread() const { return lines_.rest(); }

private:
    void send(std::string_view& lines);
    bool receive();
    bool wait(bool writing, int milliseconds);
    [[noreturn]] void report_death();
    [[noreturn]] void report_timeout(std::chrono::nanoseconds limit, bool writing) const;

    const Job& job_;
    CoreLease& core_;
    int memory_mb_;
    bool sandbox_pending_;
    Process process_;
    LineBuffer lines_;
};

}  // namespace seabattle::host
