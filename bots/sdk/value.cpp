#include "bots/sdk/value.hpp"

#include <simdjson.h>

#include <bit>
#include <stdexcept>

namespace seabattle::sdk {

namespace dom = simdjson::dom;

struct Value::Access {
    static Value wrap(dom::element element) {
        Value value;
        value.element_ = std::bit_cast<decltype(element_)>(element);
        return value;
    }

    static dom::element unwrap(const Value& value) {
        if (value.element_[0] == 0) {
            throw std::runtime_error("the field \"" + std::string(value.absent_field_) + "\" is missing");
        }
        return std::bit_cast<dom::element>(value.element_);
    }

    static Cell cell(dom::element pair) {
        return {static_cast<int>(pair.at(0).get_int64().value()),
                static_cast<int>(pair.at(1).get_int64().value())};
    }
};

Value Value::operator[](std::string_view field) const {
    dom::element found;
    if (Access::unwrap(*this).at_key(field).get(found) == simdjson::SUCCESS) {
        return Access::wrap(found);
    }
    Value absent;
    absent.absent_field_ = field;
    return absent;
}

Value::operator bool() const {
    return element_[0] != 0 && !Access::unwrap(*this).is_null();
}

std::int64_t Value::integer() const {
    return Access::unwrap(*this).get_int64();
}

double Value::number() const {
    return Access::unwrap(*this).get_double();
}

bool Value::flag() const {
    return Access::unwrap(*this).get_bool();
}

std::string_view Value::text() const {
    return Access::unwrap(*this).get_string();
}

Cell Value::cell() const {
    return Access::cell(Access::unwrap(*this));
}

void Value::read_cells(Cells& cells) const {
    cells.clear();
    const dom::array list = Access::unwrap(*this).get_array();
    for (const dom::element item : list) {
        cells.push_back(Access::cell(item));
    }
}

void Value::read_items(std::vector<Value>& items) const {
    items.clear();
    const dom::array list = Access::unwrap(*this).get_array();
    for (const dom::element item : list) {
        items.push_back(Access::wrap(item));
    }
}

std::vector<Value> Value::items() const {
    std::vector<Value> list;
    read_items(list);
    return list;
}

std::string Value::json() const {
    return simdjson::minify(Access::unwrap(*this));
}

struct MessageParser::State {
    dom::parser parser;
};

MessageParser::MessageParser() : state_(std::make_unique<State>()) {}

MessageParser::~MessageParser() = default;

Value MessageParser::parse(std::string_view line) {
    return Value::Access::wrap(state_->parser.parse(line.data(), line.size()).value());
}

}  // namespace seabattle::sdk
