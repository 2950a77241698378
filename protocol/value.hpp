// The quick JSON reader for lines of the protocol, which the arena and the SDK share. Boost.JSON parses all
// but the plainest lines, and the values are laid out flat, so that a bot compiles without its headers and
// reading a field is inlined.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cell.hpp"

namespace seabattle::wire {

namespace detail {

enum class Kind : std::uint8_t { null, flag, integer, large, real, text, list, object };

/// One value of a line. Those of a list lie side by side, as do an object's, each after its key.
struct Node {
    union {
        std::int64_t integer;
        double real;
        const char* text;
        const Node* items;
    };
    std::uint32_t size;  ///< Characters, elements or fields.
    Kind kind;
    std::uint16_t tag;  ///< Of a key: tag_of() it.
};

/// Tells nearly all keys apart, and costs nothing for a literal.
constexpr std::uint16_t tag_of(std::string_view key) {
    return key.empty() ? 0 : static_cast<std::uint16_t>(key.size() << 8 ^ key.front() << 4 ^ key.back());
}

}  // namespace detail

/// A view of part of a line. It is valid until its parser reads the next.
/// Asking for the wrong type, or for the value of an absent field, throws.
class Value {
public:
    /// A field of an object. Of two with one name, the last counts.
    [[gnu::always_inline]] Value operator[](std::string_view field) const {
        const Node& object = node(Kind::object);
        const std::uint16_t tag = detail::tag_of(field);
        for (const Node* key = object.items + 2 * std::size_t{object.size}; key != object.items;) {
            key -= 2;
            if (key->tag == tag && key->size == field.size() &&
                std::char_traits<char>::compare(key->text, field.data(), field.size()) == 0) {
                return Value(key + 1);
            }
        }
        Value absent;
        absent.absent_field_ = field;
        return absent;
    }

    Value() = default;

    /// False for an absent field and for null.
    explicit operator bool() const { return node_ != nullptr && node_->kind != Kind::null; }

    bool is_object() const { return is(Kind::object); }
    bool is_list() const { return is(Kind::list); }
    bool is_number() const { return is(Kind::integer) || is(Kind::large) || is(Kind::real); }
    bool is_integer() const { return is(Kind::integer); }  ///< As written, so not `3.0`.
    bool is_flag() const { return is(Kind::flag); }
    bool is_text() const { return is(Kind::text); }

    std::int64_t integer() const { return node(Kind::integer).integer; }
    double number() const {
        return is(Kind::integer) ? static_cast<double>(node_->integer)
               : is(Kind::large) ? static_cast<double>(static_cast<std::uint64_t>(node_->integer))
                                 : node(Kind::real).real;
    }
    bool flag() const { return node(Kind::flag).integer != 0; }
    std::string_view text() const { return {node(Kind::text).text, node_->size}; }
    Cell cell() const { return {static_cast<int>(at(0).integer()), static_cast<int>(at(1).integer())}; }
    void read_cells(Cells& cells) const;

    /// The length of a list, and one of its elements.
    std::size_t size() const { return node(Kind::list).size; }
    Value at(std::size_t index) const {
        return index < size() ? Value(node_->items + index) : refuse_index(index);
    }

    /// Replaces `items` with the elements of a list.
    void read_items(std::vector<Value>& items) const;
    std::vector<Value> items() const;

    /// The value as JSON text, for a library of your choice.
    std::string json() const;

private:
    friend class MessageParser;
    using Kind = detail::Kind;
    using Node = detail::Node;

    explicit Value(const Node* node) : node_(node) {}

    bool is(Kind kind) const { return node_ != nullptr && node_->kind == kind; }
    [[gnu::always_inline]] const Node& node(Kind kind) const {
        if (node_ == nullptr || node_->kind != kind) {
            refuse_kind(node_, absent_field_, kind);
        }
        return *node_;
    }
    [[noreturn]] static void refuse_kind(const Node* node, std::string_view absent_field, Kind wanted);
    [[noreturn]] static Value refuse_index(std::size_t index);

    const Node* node_ = nullptr;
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

    /// For a line from the arena. Throws if it is not JSON, but takes its UTF-8 on trust.
    Value parse(std::string_view line);

    /// Sets `message` only if the line is valid.
    Syntax try_parse(std::string_view line, Value& message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::wire
