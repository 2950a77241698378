#include "arena/support/reply.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <cmath>

#include "protocol/reason.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

using Element = simdjson::dom::element;

constexpr std::size_t max_reply_depth = 64;

[[noreturn]] void wrong_type(std::string_view field, std::string_view wanted, Element got) {
    throw Foul(Reason::bad_reply, fmt::format("\"{}\" must hold {}, but has {}", field, wanted,
                                              printable(simdjson::minify(got), 40)));
}

int whole_number(std::string_view field, Element element) {
    double value = 0;
    if (element.get(value) != simdjson::SUCCESS || value != std::floor(value)) {
        wrong_type(field, "whole numbers", element);
    }
    return static_cast<int>(std::clamp(value, -1e9, 1e9));
}

simdjson::dom::array list_in(std::string_view field, std::string_view wanted, Element element) {
    simdjson::dom::array list;
    if (element.get(list) != simdjson::SUCCESS) {
        wrong_type(field, wanted, element);
    }
    return list;
}

Cell cell_in(std::string_view field, std::string_view wanted, Element element) {
    const simdjson::dom::array pair = list_in(field, wanted, element);
    if (pair.size() != 2) {
        wrong_type(field, wanted, element);
    }
    auto item = pair.begin();
    const int x = whole_number(field, *item);
    return {x, whole_number(field, *++item)};
}

void cells_in(std::string_view field, std::string_view wanted, Element element, Cells& cells) {
    cells.clear();
    for (const Element item : list_in(field, wanted, element)) {
        cells.push_back(cell_in(field, wanted, item));
    }
}

/// simdjson refuses whole numbers beyond 64 bits, which are good JSON, but reads them as fractions.
std::string with_huge_numbers_as_fractions(std::string_view line) {
    constexpr std::size_t longest_safe = 18;
    std::string changed;
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t end = std::min(line.find_first_not_of("0123456789+-.eE", at), line.size());
        const std::string_view token = line.substr(at, std::max<std::size_t>(end - at, 1));
        changed += token;
        changed +=
            token.size() > longest_safe && token.find_first_of(".eE") == std::string_view::npos ? ".0" : "";
        at += token.size();
    }
    return changed;
}

std::string_view parse_problem(simdjson::error_code error) {
    switch (error) {
        case simdjson::UTF8_ERROR:
            return "is not UTF-8";
        case simdjson::DEPTH_ERROR:
            return "is nested too deeply";
        default:
            return "is not a JSON object";
    }
}

}  // namespace

struct Reply::Parsed {
    simdjson::dom::parser parser;
    simdjson::dom::object object;

    std::optional<Element> find(std::string_view field) const {
        Element element;
        if (object[field].get(element) != simdjson::SUCCESS || element.is_null()) {
            return std::nullopt;
        }
        return element;
    }

    Element require(std::string_view field) const {
        const std::optional<Element> element = find(field);
        if (!element) {
            throw Foul(Reason::bad_reply,
                       fmt::format("the reply {} has no \"{}\"; answer each request with exactly one line",
                                   printable(simdjson::minify(object), 60), field));
        }
        return *element;
    }
};

Reply::Reply() : parsed_(std::make_unique<Parsed>()) {
    if (parsed_->parser.allocate(1024, max_reply_depth) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

Reply::~Reply() = default;

void Reply::parse(std::string_view line) {
    line = without_byte_order_mark(line);
    const auto parse_object = [&](std::string_view text) {
        return parsed_->parser.parse(text.empty() ? " " : text.data(), text.size()).get(parsed_->object);
    };
    simdjson::error_code error = parse_object(line);
    if (error != simdjson::SUCCESS && error != simdjson::DEPTH_ERROR) {
        error = parse_object(with_huge_numbers_as_fractions(line));
    }
    if (error == simdjson::MEMALLOC) {
        throw std::bad_alloc();
    }
    if (error != simdjson::SUCCESS) {
        throw Foul(Reason::bad_reply,
                   fmt::format("the line `{}` {}; write only replies to stdout, and debugging to stderr",
                               printable(line, 60), parse_problem(error)));
    }
}

bool Reply::has(std::string_view field) const {
    return parsed_->find(field).has_value();
}

std::optional<bool> Reply::flag(std::string_view field) const {
    bool value = false;
    return parsed_->object[field].get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

std::optional<std::string_view> Reply::text(std::string_view field) const {
    std::string_view value;
    return parsed_->object[field].get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

int Reply::integer(std::string_view field) const {
    return whole_number(field, parsed_->require(field));
}

std::vector<int> Reply::integers(std::string_view field) const {
    std::vector<int> numbers;
    for (const Element item : list_in(field, "a list of whole numbers", parsed_->require(field))) {
        numbers.push_back(whole_number(field, item));
    }
    return numbers;
}

Cell Reply::cell(std::string_view field) const {
    return cell_in(field, "a cell, like [3, 4]", parsed_->require(field));
}

void Reply::read_cells(std::string_view field, Cells& cells) const {
    cells_in(field, "a list of cells, like [[3, 4]]", parsed_->require(field), cells);
}

std::vector<Cells> Reply::cell_lists(std::string_view field) const {
    constexpr std::string_view wanted = "lists of cells, like [[[0, 0], [1, 0]], [[5, 5]]]";
    std::vector<Cells> lists;
    for (const Element item : list_in(field, wanted, parsed_->require(field))) {
        cells_in(field, wanted, item, lists.emplace_back());
    }
    return lists;
}

}  // namespace seabattle
