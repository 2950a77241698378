// From the bytes that a bot writes to whole lines.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace seabattle::host {

/// Cuts a bot's output into replies, in bounded memory.
class LineBuffer {
public:
    /// Room for one read; then call filled(). It spoils the lines taken so far.
    std::span<char> room();
    void filled(std::size_t count) { end_ += count; }

    /// The next whole line that is not blank. Throws a `bad-reply` Foul if it is too long for this many
    /// replies.
    std::optional<std::string_view> take_line(std::size_t replies = 1);

    /// What has come after the last whole line.
    std::string_view rest() const { return std::string_view(bytes_).substr(start_, end_ - start_); }

    /// Treats rest() as a line.
    void end_line();

private:
    std::string bytes_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    std::size_t searched_ = 0;  ///< The bytes of rest() that are known to hold no newline.
};

}  // namespace seabattle::host
