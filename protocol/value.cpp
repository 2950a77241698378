#include "protocol/value.hpp"

#include <array>
#include <boost/json/src.hpp>
#include <optional>
#include <stdexcept>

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

}  // namespace

struct Value::Access {
    static Value wrap(const boost::json::value& element) {
        Value value;
        value.element_ = &element;
        return value;
    }

    static const boost::json::value& unwrap(const Value& value) {
        if (value.element_ == nullptr) [[unlikely]] {
            report_absence(value.absent_field_);
        }
        return *static_cast<const boost::json::value*>(value.element_);
    }

    [[noreturn, gnu::noinline]] static void report_absence(std::string_view field) {
        throw std::runtime_error("the field \"" + std::string(field) + "\" is missing");
    }

    static Cell cell(const boost::json::value& element) {
        const boost::json::array& pair = element.as_array();
        return {static_cast<int>(pair.at(0).as_int64()), static_cast<int>(pair.at(1).as_int64())};
    }
};

Value Value::operator[](std::string_view field) const {
    if (const boost::json::value* found = Access::unwrap(*this).as_object().if_contains(field)) {
        return Access::wrap(*found);
    }
    Value absent;
    absent.absent_field_ = field;
    return absent;
}

Value::operator bool() const {
    return element_ != nullptr && !Access::unwrap(*this).is_null();
}

bool Value::is_object() const {
    return element_ != nullptr && Access::unwrap(*this).is_object();
}

bool Value::is_list() const {
    return element_ != nullptr && Access::unwrap(*this).is_array();
}

bool Value::is_number() const {
    return element_ != nullptr && Access::unwrap(*this).is_number();
}

bool Value::is_flag() const {
    return element_ != nullptr && Access::unwrap(*this).is_bool();
}

bool Value::is_text() const {
    return element_ != nullptr && Access::unwrap(*this).is_string();
}

std::int64_t Value::integer() const {
    return Access::unwrap(*this).as_int64();
}

double Value::number() const {
    return Access::unwrap(*this).to_number<double>();
}

bool Value::flag() const {
    return Access::unwrap(*this).as_bool();
}

std::string_view Value::text() const {
    const boost::json::string& text = Access::unwrap(*this).as_string();
    return {text.data(), text.size()};
}

Cell Value::cell() const {
    return Access::cell(Access::unwrap(*this));
}

void Value::read_cells(Cells& cells) const {
    cells.clear();
    for (const auto& item : Access::unwrap(*this).as_array()) {
        cells.push_back(Access::cell(item));
    }
}

std::size_t Value::size() const {
    return Access::unwrap(*this).as_array().size();
}

Value Value::at(std::size_t index) const {
    return Access::wrap(Access::unwrap(*this).as_array().at(index));
}

void Value::read_items(std::vector<Value>& items) const {
    items.clear();
    for (const auto& item : Access::unwrap(*this).as_array()) {
        items.push_back(Access::wrap(item));
    }
}

std::vector<Value> Value::items() const {
    std::vector<Value> list;
    read_items(list);
    return list;
}

std::string Value::json() const {
    return boost::json::serialize(Access::unwrap(*this));
}

struct MessageParser::State {
    std::array<unsigned char, 16'384> room;
    std::optional<boost::json::monotonic_resource> memory{std::in_place, room.data(), room.size()};
    boost::json::parser parser{{}, {.max_depth = max_line_depth}};
    boost::json::value message = boost::json::value(boost::json::storage_ptr(&*memory));

    boost::system::error_code read(std::string_view line) {
        message = nullptr;
        parser.reset(&*memory);
        // Not release(), after which every long message would get twice the memory of the last.
        memory.emplace(room.data(), room.size());
        boost::system::error_code error;
        parser.write(line.data(), line.size(), error);
        if (!error) {
            message = parser.release();
        }
        return error;
    }
};

MessageParser::MessageParser() : state_(std::make_unique_for_overwrite<State>()) {}

MessageParser::~MessageParser() = default;

Value MessageParser::parse(std::string_view line) {
    if (const boost::system::error_code error = state_->read(line)) {
        throw boost::system::system_error(error);
    }
    return Value::Access::wrap(state_->message);
}

Syntax MessageParser::try_parse(std::string_view line, Value& message) {
    boost::system::error_code error = state_->read(line);
    if (error) {
        error = state_->read(within_parsers_limits(line));
    }
    if (error) {
        return error == boost::json::error::too_deep ? Syntax::too_deep : Syntax::invalid;
    }
    message = Value::Access::wrap(state_->message);
    return Syntax::valid;
}

}  // namespace seabattle::wire
