#include "protocol/messages.hpp"

#include <fmt/format.h>

namespace seabattle {

void append_number(std::string& out, std::int64_t number) {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
}

void append_quoted(std::string& out, std::string_view text) {
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            out += '\\';
        }
        if (static_cast<unsigned char>(c) < 0x20) {
            out += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            out += c;
        }
    }
    out += '"';
}

void append_cell(std::string& out, Cell cell) {
    out += '[';
    append_number(out, cell.x);
    out += ',';
    append_number(out, cell.y);
    out += ']';
}

void append_cells(std::string& out, std::span<const Cell> cells) {
    append_list(out, cells, [&](Cell cell) { append_cell(out, cell); });
}

void append_ships(std::string& out, const Rules& rules, std::span<const Ship> ships) {
    append_list(out, ships, [&](const Ship& ship) {
        out += R"({"name":)";
        append_quoted(out, rules.fleet[ship.kind].name);
        out += R"(,"cells":)";
        append_cells(out, ship.cells);
        out += '}';
    });
}

void append_fleet_fields(std::string& out, const Rules& rules, const Fleet& fleet) {
    out += R"("ships":)";
    append_ships(out, rules, fleet.ships);
    out += R"(,"mines":)";
    append_cells(out, fleet.mines);
}

void append_event(std::string& out, const Rules& rules, const Event& event, int reader) {
    using namespace std::string_view_literals;
    out += R"({"event":")"sv;
    out += event_name(event.type);
    out += event.by == reader ? R"(","by":"you")"sv : R"(","by":"opponent")"sv;
    if (event.type == EventType::shot) {
        out += R"(,"cell":)"sv;
        append_cell(out, event.cell);
    }
    if (event.type != EventType::sacrifice) {
        out += R"(,"result":")"sv;
        out += result_name(event.result);
        out += '"';
    }
    if (event.kind >= 0) {
        out += R"(,"ship":)"sv;
        append_quoted(out, rules.fleet[event.kind].name);
    }
    if (!event.cells.empty()) {
        out += R"(,"cells":)"sv;
        append_cells(out, event.cells);
    }
    out += '}';
}

void append_board(std::string& out, const Rules& rules, const Board& board) {
    for (int y = 0; y < rules.height; ++y) {
        out += y == 0 ? "[\"" : "\",\"";
        out += board.row(y);
    }
    out += "\"]";
}

}  // namespace seabattle
