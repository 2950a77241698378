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
    /// fails. A batch gives the number of its `requests`.
    model::Answer ask(std::string_view lines, std::chrono::nanoseconds limit, int requests = 1);

    /// Writes the last lines, as far as the bot takes them, and closes its stdin. That starts its clock, with
    /// the time that it has to exit.
    void hang_up(std::string_view lines);

    /// Ends a bot that has failed. If the machine may have failed it, throws the arena's own error, so that
    /// it is not charged. `last_line` is what it wrote in place of a reply.
    void end_after_failure(std::string_view last_line);

    Process& process() { return process_; }

    /// Output that was read but is no reply yet.
    std::string_view unread() const { return lines_.rest(); }

private:
    void send(std::string_view& lines);
    bool receive();
    bool wait(bool writing, int milliseconds);
    std::string_view await_reply(std::string_view lines, std::chrono::nanoseconds limit, int requests);
    [[noreturn]] void report_death();
    [[noreturn]] void report_timeout(std::chrono::nanoseconds limit, bool writing) const;

    const Job& job_;
    CoreLease& core_;
    int memory_mb_;
    bool sandbox_pending_;
    Process process_;
    LineBuffer lines_;
    std::size_t traffic_ = 0;  ///< How often one of its pipes has woken the arena.
    MoveClock& clock_ = process_.clock();
};

}  // namespace seabattle::host
