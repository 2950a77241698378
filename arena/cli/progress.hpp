#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace seabattle::cli {

/// A bar on stderr, if that is a terminal. It is wiped at the end of its scope.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// A `status` takes the place of the bar and the time left, for work that may stop early.
    void show(std::int64_t games_done, std::int64_t games, const std::string& status = "");

private:
    bool visible_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::int64_t done_at_start_ = -1;
};

/// `1:05` or `2:01:05`.
std::string clock_text(std::int64_t seconds);

}  // namespace seabattle::cli
