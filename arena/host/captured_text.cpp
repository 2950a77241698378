#include "arena/host/captured_text.hpp"

#include <fmt/format.h>

#include <sstream>

#include "arena/support/pattern.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {

void CapturedText::append(std::string_view bytes) {
    constexpr std::size_t kept = 128 * 1024;
    const std::string_view start = bytes.substr(0, kept - head_.size());
    head_ += start;
    tail_ += bytes.substr(start.size());
    if (tail_.size() > 2 * kept) {
        dropped_ += tail_.size() - kept;
        tail_.erase(0, tail_.size() - kept);
    }
}

std::string CapturedText::text(std::size_t from) const {
    const std::size_t tail_start = head_.size() + dropped_;
    if (from >= tail_start) {
        return tail_.substr(from - tail_start);
    }
    const std::size_t left_out = tail_start - std::max(from, head_.size());
    return head_.substr(std::min(from, head_.size())) +
           (left_out == 0 ? "" : fmt::format("\n[seabattle: {} bytes left out]\n", left_out)) + tail_;
}

std::string CapturedText::ending(std::size_t size) const {
    return text(this->size() - std::min(size, this->size()));
}

std::string CapturedText::last_line() const {
    std::istringstream lines(ending(8192));
    std::string last;
    std::string last_error;
    for (std::string line; std::getline(lines, line);) {
        // Java greets every start with the options that the arena gave it.
        if (!trimmed(line).empty() && !line.starts_with("Picked up JAVA_TOOL_OPTIONS")) {
            // Rust gives a panic's cause beside its place, or since 1.73 on the line below.
            const bool is_cause = last.find(" panicked at ") != std::string::npos && last.ends_with(':');
            last = trimmed(line);
            const bool names_error =
                is_cause ||
                has_pattern(line, R"((?i)error:|exception: \S|^exception|^error in |^panic:| panicked at )");
            last_error = names_error ? last : last_error;
        }
    }
    return printable(last_error.empty() ? last : last_error, 200);
}

}  // namespace seabattle::host
