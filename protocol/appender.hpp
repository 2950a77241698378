// Many small pieces of text onto one string. A std::string makes two calls for each, which is most of the
// cost of a message; here a literal is a few stores.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "protocol/cell.hpp"

namespace seabattle {

/// The string has it all after flush().
class Appender {
public:
    explicit Appender(std::string& out) : out_(out) {}
    Appender(const Appender&) = delete;
    Appender& operator=(const Appender&) = delete;

    [[gnu::always_inline]] Appender& operator<<(std::string_view text) {
        if (text.size() > buffer_.size() - size_) [[unlikely]] {
            flush().append(text);
        } else {
            std::memcpy(buffer_.data() + size_, text.data(), text.size());
            size_ += text.size();
        }
        return *this;
    }

    [[gnu::always_inline]] Appender& operator<<(std::int64_t number) {
        constexpr std::size_t most_digits = 20;
        if (size_ > buffer_.size() - most_digits) [[unlikely]] {
            flush();
        }
        if (number >= 0 && number < 10) {
            buffer_[size_++] = static_cast<char>('0' + number);
        } else {
            size_ = std::to_chars(buffer_.data() + size_, buffer_.data() + buffer_.size(), number).ptr -
                    buffer_.data();
        }
        return *this;
    }

    [[gnu::always_inline]] Appender& operator<<(Cell cell) {
        return *this << "[" << cell.x << "," << cell.y << "]";
    }

    std::string& flush() {
        if (size_ > 0) {
            out_.append(buffer_.data(), size_);
            size_ = 0;
        }
        return out_;
    }

private:
    std::string& out_;
    std::size_t size_ = 0;
    std::array<char, 512> buffer_;
};

}  // namespace seabattle
