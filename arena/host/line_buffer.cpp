#include "arena/host/line_buffer.hpp"

#include <fmt/format.h>

#include <cstring>

#include "arena/support/reply.hpp"
#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle::host {

std::span<char> LineBuffer::room() {
    constexpr std::size_t block = 4096;
    if (start_ > 0) {
        std::memmove(bytes_.data(), bytes_.data() + start_, end_ - start_);
        end_ -= start_;
        start_ = 0;
    }
    if (bytes_.size() < end_ + block) {
        bytes_.resize(2 * end_ + block);
    }
    return std::span(bytes_).subspan(end_);
}

std::optional<std::string_view> LineBuffer::take_line(std::size_t replies) {
    while (start_ < end_) {
        const std::size_t newline = rest().find('\n', searched_);
        const std::string_view line = rest().substr(0, newline);
        if (line.size() > replies * max_reply_bytes + (line.ends_with('\r') ? 1 : 0)) {
            throw Foul(Reason::bad_reply,
                       fmt::format("the line is longer than {} KiB; end each reply with a newline",
                                   replies * max_reply_bytes / 1024));
        }
        searched_ = newline == std::string_view::npos ? line.size() : 0;
        if (newline == std::string_view::npos) {
            break;
        }
        start_ += newline + 1;
        if (const std::string_view reply = trimmed(without_byte_order_mark(line)); !reply.empty()) {
            return reply;
        }
    }
    return std::nullopt;
}

void LineBuffer::end_line() {
    room().front() = '\n';
    filled(1);
}

}  // namespace seabattle::host
