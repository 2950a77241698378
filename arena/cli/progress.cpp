#include "arena/cli/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "protocol/text.hpp"

namespace seabattle::cli {
namespace {

std::size_t stderr_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 4 ? size.ws_col : 80;
}

}  // namespace

std::string clock_text(std::int64_t seconds) {
    return seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                          : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

ProgressBar::ProgressBar() : visible_(isatty(STDERR_FILENO) == 1) {}

void ProgressBar::wipe() {
    if (std::exchange(drawn_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void ProgressBar::show(const intake::Progress& progress) {
    const auto& [games_done, games, status, holdup] = progress;

    if (!visible_ || games == 0) {
        return;
    }
    if (done_at_start_ < 0) {
        done_at_start_ = games_done;
        start_ = std::chrono::steady_clock::now();
    }
    std::string line = fmt::format("{}, {}", counted(games_done, "game"), status);
    if (status.empty()) {
        // A name needs the room.
        const std::int64_t bar_width = holdup.empty() ? 30 : 5;
        const std::string bar(std::min(bar_width, bar_width * games_done / games), '#');
        line = fmt::format("[{:.<{}}] {} of {}", bar, bar_width, with_commas(games_done),
                           counted(games, "game"));
        if (games_done > done_at_start_) {
            const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
            const double left = spent.count() * static_cast<double>(games - games_done) /
                                static_cast<double>(games_done - done_at_start_);
            line += fmt::format(", {} left", clock_text(static_cast<std::int64_t>(left) + 1));
        }
    }
    line = holdup.empty() ? line : holdup + ": " + line;
    drawn_ = true;
    std::fputs(fmt::format("\r{}\x1b[K", printable(line, stderr_columns() - 4)).c_str(), stderr);
}

}  // namespace seabattle::cli
