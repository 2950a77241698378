#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "arena/host/line_buffer.hpp"
#include "arena/host/process.hpp"

namespace seabattle::host {

struct Answer {
    std::string_view line;  ///< Good until the next request.
    std::chrono::nanoseconds took{};
};

/// A conversation with one running bot.
class BotProcess {
public:
    BotProcess(Host& host, const Launch& launch, CoreLease& core);
    ~BotProcess();
    BotProcess(const BotProcess&) = delete;
    BotProcess& operator=(const BotProcess&) = delete;

    /// Writes whole lines, the last of them a request, and waits for one line. One limit covers both.
    /// Throws a Foul if the bot fails, Interrupted if the arena is stopped, and anything else if the arena
    /// fails.
    Answer ask(std::string_view lines, std::chrono::nanoseconds limit);

    /// Writes the last lines, as far as the bot takes them by the deadline, and closes its stdin.
    void hang_up(std::string_view lines, Instant deadline);

    Process& process() { return process_; }

    /// Output that was read but is no reply yet.
    std::string_view unread() const { return lines_.rest(); }

private:
    void send(std::string_view& lines);
    bool receive();
    bool can_read_quickly(std::chrono::nanoseconds limit) const;
    std::optional<std::string_view> read_quickly();
    bool wait(bool writing, int milliseconds);
    [[noreturn]] void report_death();
    [[noreturn]] void report_timeout(std::chrono::nanoseconds limit, bool writing) const;

    Host& host_;
    CoreLease& core_;
    int memory_mb_;
    bool sandbox_pending_;
    Process process_;
    LineBuffer lines_;
    std::optional<QuickReader> quick_reader_;
    bool must_poll_ = false;
};

}  // namespace seabattle::host
