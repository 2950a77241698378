// The quick JSON reader for lines of the protocol, which the arena and the SDK share.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cell.hpp"

namespace seabattle::wire {

/// A view of part of a line. It is valid until its parser reads the next.
/// Asking for the wrong type, or for the value of an absent field, throws.
class Value {
public:
    /// A field of an object.
    Value operator[](std::string_view field) const;

    /// False for an absent field and for null.
    explicit operator bool() const;

    bool is_object() const;
    bool is_list() const;
    bool is_number() const;
    bool is_flag() const;
    bool is_text() const;

    std::int64_t integer() const;
    double number() const;
    bool flag() const;
    std::string_view text() const;
    Cell cell() const;
    void read_cells(Cells& cells) const;

    /// The length of a list, and one of its elements.
    std::size_t size() const;
    Value at(std::size_t index) const;

    /// Replaces `items` with the elements of a list.
    void read_items(std::vector<Value>& items) const;
    std::vector<Value> items() const;

    /// The value as JSON text, for a library of your choice.
    std::string json() const;

private:
    friend class MessageParser;
    struct Access;

    const void* element_ = nullptr;  // Opaque, so that a bot compiles without the parser's headers.
    std::string_view absent_field_;
};

inline constexpr int max_line_depth = 64;

enum class Syntax { valid, too_deep, invalid };

/// Reads one line after another into the same memory.
class MessageParser {
public:
    MessageParser();
    ~MessageParser();
    MessageParser(const MessageParser&) = delete;
    MessageParser& operator=(const MessageParser&) = delete;

    /// Throws if the line is not JSON.
    Value parse(std::string_view line);

    /// Sets `message` only if the line is valid.
    Syntax try_parse(std::string_view line, Value& message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::wire
