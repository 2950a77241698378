#include "protocol/value.hpp"

#include <array>
#include <boost/json/src.hpp>
#include <optional>
#include <stdexcept>

namespace seabattle::wire {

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
    if (const boost::system::error_code error = state_->read(line)) {
        return error == boost::json::error::too_deep ? Syntax::too_deep : Syntax::invalid;
    }
    message = Value::Access::wrap(state_->message);
    return Syntax::valid;
}

}  // namespace seabattle::wire
