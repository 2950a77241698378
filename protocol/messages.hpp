// Pieces of protocol messages, appended to a reused buffer so that a move allocates nothing.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "protocol/appender.hpp"
#include "protocol/board.hpp"
#include "protocol/fleet.hpp"

namespace seabattle {

void append_number(std::string& out, std::int64_t number);
void append_quoted(std::string& out, std::string_view text);
void append_cell(std::string& out, Cell cell);
void append_cells(std::string& out, std::span<const Cell> cells);

/// A JSON array, with `append_item(item)` writing each element.
template <typename Range, typename AppendItem>
void append_list(std::string& out, const Range& items, AppendItem append_item) {
    out += '[';
    for (const auto& item : items) {
        append_item(item);
        out += ',';
    }
    if (out.back() == ',') {
        out.pop_back();
    }
    out += ']';
}

/// `[{"name":…,"cells":…},…]`.
void append_ships(std::string& out, const Rules& rules, std::span<const Ship> ships);

/// `"ships":…,"mines":…`, without braces.
void append_fleet_fields(std::string& out, const Rules& rules, const Fleet& fleet);

/// The event as the bot in seat `reader` hears it.
void append_event(std::string& out, const Rules& rules, const Event& event, int reader);
void append_event(Appender& out, const Rules& rules, const Event& event, int reader);

void append_board(std::string& out, const Rules& rules, const Board& board);

}  // namespace seabattle
