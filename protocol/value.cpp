#include "protocol/value.hpp"

#include <algorithm>
#include <array>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>
#include <cstring>
#include <span>
#include <stdexcept>
#include <utility>

#include "protocol/text.hpp"

namespace seabattle::wire {

namespace {

/// JSON's grammar allows half a surrogate pair and an exponent of any length; Boost.JSON takes neither. Here
/// every surrogate becomes U+FFFD, and a long exponent one that overflows or vanishes just the same.
std::string within_parsers_limits(std::string_view line) {
    std::string changed;
    while (!line.empty()) {
        std::string_view piece = line.substr(0, line.front() == '\\' ? 2 : 1);
        const std::string escape = lower_case(line.substr(0, 6));
        if (escape.size() == 6 && escape.starts_with("\\ud") && escape[3] >= '8' &&
            escape.find_first_not_of("0123456789abcdef", 3) == std::string::npos) {
            piece = line.substr(0, 6);
            changed += "\\ufffd";
        } else if (escape.front() == 'e') {
            const std::size_t first = std::min(line.find_first_not_of("+-0", 1), line.size());
            piece = line.substr(0, line.find_first_not_of("0123456789", first));
            changed += piece.substr(0, first + 6);
        } else {
            changed += piece;
        }
        line.remove_prefix(piece.size());
    }
    return changed;
}

using detail::Kind;
using detail::Node;

/// Takes the parser's events. A container's values wait on a stack until it ends, and then move to their
/// place.
class Layout {
public:
    static constexpr std::size_t max_object_size = UINT32_MAX;
    static constexpr std::size_t max_array_size = UINT32_MAX;
    static constexpr std::size_t max_key_size = UINT32_MAX;
    static constexpr std::size_t max_string_size = UINT32_MAX;

    using Error = boost::system::error_code;
    using Text = boost::json::string_view;

    /// Gives a copy of the line, which is what must be parsed: plain strings stay where they are in it.
    std::string_view begin(std::string_view line) {
        // No value takes less than two characters, and undoing escapes makes no string longer. Memory that is
        // never touched costs nothing.
        if (line.size() >= room_) {
            room_ = std::max<std::size_t>(2 * line.size(), 1024);
            nodes_ = std::make_unique_for_overwrite<Node[]>(room_ + 4);
            characters_ = std::make_unique_for_overwrite<char[]>(2 * room_);
        }
        top_ = nodes_.get();
        placed_ = nodes_.get() + room_ / 2 + 2;
        piece_ = pieces_end_ = characters_.get() + room_;
        std::ranges::copy(line, characters_.get());
        line_ = {characters_.get(), line.size()};
        return line_;
    }

    /// Lays out a line of the shape that the arena and the SDK write, in a third of the parser's time: with
    /// no spaces, no escapes, only ASCII, and only small whole numbers. False for any other line.
    bool read_compact(std::string_view line) {
        const char* start = begin(line).data();
        characters_[line.size()] = '\0';
        return past_value(start, 0) == start + line.size();
    }

    const Node* root() const { return nodes_.get(); }

    static bool on_document_begin(Error& /*error*/) { return true; }
    static bool on_document_end(Error& /*error*/) { return true; }
    static bool on_object_begin(Error& /*error*/) { return true; }
    static bool on_array_begin(Error& /*error*/) { return true; }
    static bool on_number_part(Text /*text*/, Error& /*error*/) { return true; }
    static bool on_comment_part(Text /*text*/, Error& /*error*/) { return true; }
    static bool on_comment(Text /*text*/, Error& /*error*/) { return true; }

    bool on_object_end(std::size_t size, Error& /*error*/) { return close(Kind::object, size, 2 * size); }
    bool on_array_end(std::size_t size, Error& /*error*/) { return close(Kind::list, size, size); }
    bool on_key_part(Text text, std::size_t /*size*/, Error& /*error*/) { return add_piece(text); }
    bool on_string_part(Text text, std::size_t /*size*/, Error& /*error*/) { return add_piece(text); }
    bool on_key(Text text, std::size_t size, Error& /*error*/) { return add_text(text, size, true); }
    bool on_string(Text text, std::size_t size, Error& /*error*/) { return add_text(text, size, false); }
    bool on_int64(std::int64_t number, Text /*text*/, Error& /*error*/) {
        return add({.integer = number, .kind = Kind::integer});
    }
    bool on_uint64(std::uint64_t number, Text /*text*/, Error& /*error*/) {
        return add({.integer = static_cast<std::int64_t>(number), .kind = Kind::large});
    }
    bool on_double(double number, Text /*text*/, Error& /*error*/) {
        return add({.real = number, .kind = Kind::real});
    }
    bool on_bool(bool flag, Error& /*error*/) { return add({.integer = flag ? 1 : 0, .kind = Kind::flag}); }
    bool on_null(Error& /*error*/) { return add({.integer = 0, .kind = Kind::null}); }

private:
    // Each gives where what it has read ends, or null.

    [[gnu::always_inline]] const char* past_text(const char* at, bool is_key) {
        static constexpr std::array<bool, 256> is_plain = [] {
            std::array<bool, 256> table{};
            std::fill(&table[' '], &table[0x7f], true);
            table['"'] = table['\\'] = false;
            return table;
        }();
        const char* start = ++at;
        while (is_plain[static_cast<unsigned char>(*at)]) {
            ++at;
        }
        const auto size = static_cast<std::uint32_t>(at - start);
        add({.text = start,
             .size = size,
             .kind = Kind::text,
             .tag = is_key ? detail::tag_of({start, size}) : std::uint16_t{0}});
        return *at == '"' ? at + 1 : nullptr;
    }

    [[gnu::always_inline]] const char* past_value(const char* at, int depth) {
        if (*at == '"') {
            return past_text(at, false);
        }
        const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
        if (!is_digit(*at)) {
            return past_other(at, depth);
        }
        const char* start = at;
        std::uint64_t number = 0;
        for (; is_digit(*at); ++at) {
            number = 10 * number + (*at - '0');
        }
        add({.integer = static_cast<std::int64_t>(number), .kind = Kind::integer});
        return at - start > 18 || (*start == '0' && at - start > 1) ? nullptr : at;
    }

    const char* past_other(const char* at, int depth) {
        constexpr int deepest = 16;
        const bool is_object = *at == '{';
        if (!is_object && *at != '[') {
            const std::string_view word = *at == 't' ? "true" : *at == 'f' ? "false" : "null";
            add({.integer = *at == 't' ? 1 : 0, .kind = *at == 'n' ? Kind::null : Kind::flag});
            return std::strncmp(at, word.data(), word.size()) == 0 ? at + word.size() : nullptr;
        }
        const char end = is_object ? '}' : ']';
        std::size_t size = 0;
        for (at += at[1] == end ? 1 : 0; *at != end; ++size) {
            if (depth == deepest || (size > 0 && *at != ',')) {
                return nullptr;
            }
            if (is_object) {
                at = at[1] == '"' ? past_text(at + 1, true) : nullptr;
                if (at == nullptr || *at != ':') {
                    return nullptr;
                }
            }
            at = past_value(at + 1, depth + 1);
            if (at == nullptr) {
                return nullptr;
            }
        }
        close(is_object ? Kind::object : Kind::list, size, is_object ? 2 * size : size);
        return at + 1;
    }

    bool add(const Node& node) {
        *top_++ = node;
        return true;
    }

    bool add_piece(Text text) {
        pieces_end_ = std::ranges::copy(text, pieces_end_).out;
        return true;
    }

    bool add_text(Text text, std::size_t size, bool is_key) {
        const char* start = text.data();
        if (size != text.size() || std::less()(start, line_.data()) ||
            std::greater()(start, line_.data() + line_.size())) [[unlikely]] {
            add_piece(text);
            start = std::exchange(piece_, pieces_end_);
        }
        return add({.text = start,
                    .size = static_cast<std::uint32_t>(size),
                    .kind = Kind::text,
                    .tag = is_key ? detail::tag_of({start, size}) : std::uint16_t{0}});
    }

    bool close(Kind kind, std::size_t size, std::size_t nodes) {
        top_ -= nodes;
        const Node* items = placed_;
        for (std::size_t node = 0; node < nodes; ++node) {
            *placed_++ = top_[node];
        }
        return add({.items = items, .size = static_cast<std::uint32_t>(size), .kind = kind});
    }

    std::size_t room_ = 0;
    std::unique_ptr<Node[]> nodes_;       ///< The stack, and then the places.
    std::unique_ptr<char[]> characters_;  ///< The line, and then the strings that had escapes.
    std::string_view line_;
    Node* top_ = nullptr;
    Node* placed_ = nullptr;
    char* piece_ = nullptr;
    char* pieces_end_ = nullptr;
};

boost::json::value tree_of(const Node& node) {
    const std::span<const Node> items(node.kind >= Kind::list ? node.items : nullptr,
                                      node.kind == Kind::object ? 2 * node.size
                                      : node.kind == Kind::list ? node.size
                                                                : 0);
    boost::json::value tree;
    switch (node.kind) {
        case Kind::null:
            break;
        case Kind::flag:
            return node.integer != 0;
        case Kind::integer:
            return node.integer;
        case Kind::large:
            return static_cast<std::uint64_t>(node.integer);
        case Kind::real:
            return node.real;
        case Kind::text:
            return boost::json::string_view(node.text, node.size);
        case Kind::list:
            std::ranges::transform(items, std::back_inserter(tree.emplace_array()), tree_of);
            break;
        case Kind::object:
            tree.emplace_object();
            for (std::size_t key = 0; key < items.size(); key += 2) {
                tree.get_object()[{items[key].text, items[key].size}] = tree_of(items[key + 1]);
            }
    }
    return tree;
}

}  // namespace

void Value::refuse_kind(const Node* node, std::string_view absent_field, Kind wanted) {
    constexpr std::array names{"null",     "true or false", "a whole number", "a number",
                               "a number", "text",          "a list",         "an object"};
    throw std::runtime_error(node == nullptr ? "the field \"" + std::string(absent_field) + "\" is missing"
                                             : printable(Value(node).json(), 40) + " is not " +
                                                   names[static_cast<int>(wanted)]);
}

Value Value::refuse_index(std::size_t index) {
    throw std::out_of_range("the list has no element " + std::to_string(index));
}

void Value::read_cells(Cells& cells) const {
    cells.resize(size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = at(index).cell();
    }
}

void Value::read_items(std::vector<Value>& items) const {
    items.resize(size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        items[index] = at(index);
    }
}

std::vector<Value> Value::items() const {
    std::vector<Value> list;
    read_items(list);
    return list;
}

std::string Value::json() const {
    return boost::json::serialize(tree_of(node_ != nullptr ? *node_ : node(Kind::null)));
}

struct MessageParser::State {
    using Parser = boost::json::basic_parser<Layout>;

    Parser strict{{.max_depth = max_line_depth}};

    /// For what the arena writes. Checking the UTF-8 is an eighth of the work.
    Parser trusting{{.max_depth = max_line_depth, .allow_invalid_utf8 = true}};

    static boost::system::error_code read(Parser& parser, std::string_view given) {
        if (parser.handler().read_compact(given)) {
            return {};
        }
        parser.reset();
        const std::string_view line = parser.handler().begin(given);
        boost::system::error_code error;
        if (parser.write_some(false, line.data(), line.size(), error) < line.size() && !error) {
            error = boost::json::error::extra_data;
        }
        return error;
    }
};

MessageParser::MessageParser() : state_(std::make_unique<State>()) {}

MessageParser::~MessageParser() = default;

Value MessageParser::parse(std::string_view line) {
    if (const boost::system::error_code error = State::read(state_->trusting, line)) {
        throw boost::system::system_error(error);
    }
    return Value(state_->trusting.handler().root());
}

Syntax MessageParser::try_parse(std::string_view line, Value& message) {
    boost::system::error_code error = State::read(state_->strict, line);
    if (error) {
        error = State::read(state_->strict, within_parsers_limits(line));
    }
    if (error) {
        return error == boost::json::error::too_deep ? Syntax::too_deep : Syntax::invalid;
    }
    message = Value(state_->strict.handler().root());
    return Syntax::valid;
}

}  // namespace seabattle::wire
