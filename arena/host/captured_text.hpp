// What a bot wrote to stderr, kept for logs and for saying why it failed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace seabattle::host {

/// The start and the end of a stream of any length, in bounded memory.
class CapturedText {
public:
    void append(std::string_view bytes);

    bool empty() const { return head_.empty(); }

    /// How many bytes have come.
    std::size_t size() const { return head_.size() + dropped_ + tail_.size(); }

    /// As the bot wrote it from that byte on, with a note where the middle was left out.
    std::string text(std::size_t from = 0) const;

    /// The last `size` bytes or fewer.
    std::string ending(std::size_t size) const;

    /// The line most likely to say why a program failed, made printable.
    std::string last_line() const;

private:
    std::string head_;
    std::string tail_;
    std::size_t dropped_ = 0;
};

}  // namespace seabattle::host
