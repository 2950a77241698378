#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cell.hpp"

namespace seabattle::sdk {

/// A view of part of a message from the arena. It is valid until the next message is read.
/// Asking for the wrong type, or for the value of an absent field, throws.
class Value {
public:
    /// A field of an object.
    Value operator[](std::string_view field) const;

    /// False for an absent field and for null.
    explicit operator bool() const;

    std::int64_t integer() const;
    double number() const;
    bool flag() const;
    std::string_view text() const;
    Cell cell() const;
    void read_cells(Cells& cells) const;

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

class MessageParser {
public:
    MessageParser();
    ~MessageParser();
    MessageParser(const MessageParser&) = delete;
    MessageParser& operator=(const MessageParser&) = delete;

    /// Throws if the line is not JSON.
    Value parse(std::string_view line);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::sdk
