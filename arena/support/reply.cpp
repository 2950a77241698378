#include "arena/support/reply.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

using wire::Syntax;
using wire::Value;

[[noreturn]] void wrong_type(std::string_view field, std::string_view wanted, Value got) {
    throw Foul(Reason::bad_reply,
               fmt::format("\"{}\" must hold {}, but has {}", field, wanted, printable(got.json(), 40)));
}

int whole_number(std::string_view field, Value element) {
    if (element.is_integer()) {
        return static_cast<int>(std::clamp<std::int64_t>(element.integer(), -1'000'000'000, 1'000'000'000));
    }
    const double value = element.is_number() ? element.number() : NAN;
    if (!std::isfinite(value) || value != std::floor(value)) {
        wrong_type(field, "whole numbers", element);
    }
    return static_cast<int>(std::clamp(value, -1e9, 1e9));
}

std::size_t length_of(std::string_view field, std::string_view wanted, Value list) {
    if (!list.is_list()) {
        wrong_type(field, wanted, list);
    }
    return list.size();
}

Cell cell_in(std::string_view field, std::string_view wanted, Value pair) {
    if (length_of(field, wanted, pair) != 2) {
        wrong_type(field, wanted, pair);
    }
    return {whole_number(field, pair.at(0)), whole_number(field, pair.at(1))};
}

void cells_in(std::string_view field, std::string_view wanted, Value list, Cells& cells) {
    cells.resize(length_of(field, wanted, list));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = cell_in(field, wanted, list.at(index));
    }
}

}  // namespace

void Reply::parse(std::string_view line) {
    line = without_byte_order_mark(line);
    const Syntax syntax = parser_.try_parse(line, object_);
    if (syntax != Syntax::valid || !object_.is_object()) {
        object_ = {};
        throw Foul(Reason::bad_reply,
                   fmt::format("the line `{}` {}; write only replies to stdout, and debugging to stderr",
                               printable(line, 60),
                               !is_utf8(line)               ? "is not UTF-8"
                               : syntax == Syntax::too_deep ? "is nested too deeply"
                                                            : "is not a JSON object"));
    }
}

void Reply::take(Value entry) {
    object_ = entry.is_object() ? entry : Value();
    if (!entry.is_object()) {
        throw Foul(Reason::bad_reply, fmt::format("the entry `{}` of \"replies\" is not a JSON object",
                                                  printable(entry.json(), 60)));
    }
}

Value Reply::replies(std::size_t requests) const {
    if (!has("replies")) {
        throw Foul(Reason::bad_reply,
                   fmt::format("the reply {} has no \"replies\"; a bot that offers lanes must answer each "
                               "batch with one line, such as {{\"replies\": []}}",
                               printable(object_.json(), 60)));
    }
    const Value list = object_["replies"];
    if (const std::size_t length = length_of("replies", "a list", list); length != requests) {
        throw Foul(Reason::bad_reply,
                   fmt::format("\"replies\" holds {} for a batch of {}; give one for each request, and none "
                               "for any other message",
                               length, counted(static_cast<std::int64_t>(requests), "request")));
    }
    return list;
}

Value Reply::require(std::string_view field) const {
    const Value value = object_[field];
    if (!value) {
        throw Foul(Reason::bad_reply,
                   fmt::format("the reply {} has no \"{}\"; answer each request with exactly one line",
                               printable(object_.json(), 60), field));
    }
    return value;
}

bool Reply::has(std::string_view field) const {
    return static_cast<bool>(object_[field]);
}

std::optional<bool> Reply::flag(std::string_view field) const {
    const Value value = object_[field];
    return value.is_flag() ? std::optional(value.flag()) : std::nullopt;
}

std::optional<std::string_view> Reply::text(std::string_view field) const {
    const Value value = object_[field];
    return value.is_text() ? std::optional(value.text()) : std::nullopt;
}

std::optional<int> Reply::count(std::string_view field) const {
    const Value value = object_[field];
    const bool is_count = value.is_number() && value.number() >= 1 && std::fmod(value.number(), 1) == 0;
    return is_count ? std::optional(whole_number(field, value)) : std::nullopt;
}

int Reply::integer(std::string_view field) const {
    return whole_number(field, require(field));
}

std::vector<int> Reply::integers(std::string_view field) const {
    const Value list = require(field);
    std::vector<int> numbers(length_of(field, "a list of whole numbers", list));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = whole_number(field, list.at(index));
    }
    return numbers;
}

Cell Reply::cell(std::string_view field) const {
    return cell_in(field, "a cell, like [3, 4]", require(field));
}

void Reply::read_cells(std::string_view field, Cells& cells) const {
    cells_in(field, "a list of cells, like [[3, 4]]", require(field), cells);
}

std::vector<Cells> Reply::cell_lists(std::string_view field) const {
    constexpr std::string_view wanted = "lists of cells, like [[[0, 0], [1, 0]], [[5, 5]]]";
    const Value list = require(field);
    std::vector<Cells> lists(length_of(field, wanted, list));
    for (std::size_t index = 0; index < lists.size(); ++index) {
        cells_in(field, wanted, list.at(index), lists[index]);
    }
    return lists;
}

}  // namespace seabattle
