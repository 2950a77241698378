#include "protocol/messages.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace seabattle {

namespace {

void write_cells(Appender& out, std::span<const Cell> cells) {
    out << "[";
    for (const Cell& cell : cells) {
        if (&cell != cells.data()) {
            out << ",";
        }
        out << cell;
    }
    out << "]";
}

void write_quoted(Appender& out, std::string_view text) {
    if (std::ranges::any_of(text, [](unsigned char c) { return c < 0x20 || c == '"' || c == '\\'; })) {
        append_quoted(out.flush(), text);
    } else {
        out << "\"" << text << "\"";
    }
}

}  // namespace

void append_number(std::string& out, std::int64_t number) {
    (Appender(out) << number).flush();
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
    (Appender(out) << cell).flush();
}

void append_cells(std::string& out, std::span<const Cell> cells) {
    Appender text(out);
    write_cells(text, cells);
    text.flush();
}

void append_ships(std::string& out, const Rules& rules, std::span<const Ship> ships) {
    Appender text(out);
    text << "[";
    for (const Ship& ship : ships) {
        text << (&ship == ships.data() ? R"({"name":)" : R"(,{"name":)");
        write_quoted(text, rules.fleet[ship.kind].name);
        write_cells(text << R"(,"cells":)", ship.cells);
        text << "}";
    }
    (text << "]").flush();
}

void append_fleet_fields(std::string& out, const Rules& rules, const Fleet& fleet) {
    out += R"("ships":)";
    append_ships(out, rules, fleet.ships);
    out += R"(,"mines":)";
    append_cells(out, fleet.mines);
}

void append_event(Appender& out, const Rules& rules, const Event& event, int reader) {
    if (event.type == EventType::shot) {
        out << R"({"event":"shot)";
    } else {
        out << R"({"event":")" << event_name(event.type);
    }
    if (event.by == reader) {
        out << R"(","by":"you")";
    } else {
        out << R"(","by":"opponent")";
    }
    if (event.type == EventType::shot) {
        out << R"(,"cell":)" << event.cell;
    }
    if (event.type != EventType::sacrifice) {
        out << R"(,"result":")" << result_name(event.result) << "\"";
    }
    if (event.kind >= 0) {
        write_quoted(out << R"(,"ship":)", rules.fleet[event.kind].name);
    }
    if (!event.cells.empty()) {
        write_cells(out << R"(,"cells":)", event.cells);
    }
    out << "}";
}

void append_event(std::string& out, const Rules& rules, const Event& event, int reader) {
    Appender text(out);
    append_event(text, rules, event, reader);
    text.flush();
}

void append_board(std::string& out, const Rules& rules, const Board& board) {
    Appender text(out);
    text << "[\"" << board.row(0);
    for (int y = 1; y < rules.height; ++y) {
        text << "\",\"" << board.row(y);
    }
    (text << "\"]").flush();
}

}  // namespace seabattle
