#include "bots/sdk/value.hpp"

#include <array>
#include <boost/json/src.hpp>
#include <optional>
#include <stdexcept>

namespace seabattle::sdk {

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
    boost::json::parser parser;
    boost::json::value message = boost::json::value(boost::json::storage_ptr(&*memory));
};

MessageParser::MessageParser() : state_(std::make_unique_for_overwrite<State>()) {}

MessageParser::~MessageParser() = default;

Value MessageParser::parse(std::string_view line) {
    state_->message = nullptr;
    state_->parser.reset(&*state_->memory);
    // Not release(), after which every long message would get twice the memory of the last.
    state_->memory.emplace(state_->room.data(), state_->room.size());
    state_->parser.write(line.data(), line.size());
    state_->message = state_->parser.release();
    return Value::Access::wrap(state_->message);
}

}  // namespace seabattle::sdk
