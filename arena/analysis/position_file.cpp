#include "arena/analysis/position_file.hpp"

#include <fmt/format.h>

#include "protocol/document.hpp"
#include "protocol/json.hpp"
#include "protocol/messages.hpp"
#include "protocol/text.hpp"

namespace seabattle::analysis {
namespace {

Cell position_cell(const Fields& fields, std::string_view field, const Json* value, const Rules& rules) {
    const auto is_coordinate = [](const Json& number) {
        return number.is_number() && number >= 0 && number < max_board_side && number == number.get<int>();
    };
    std::optional<Cell> cell;
    if (value != nullptr && value->is_string()) {
        cell = parse_cell(value->get<std::string>());
    } else if (value != nullptr && value->is_array() && value->size() == 2 && is_coordinate((*value)[0]) &&
               is_coordinate((*value)[1])) {
        cell = Cell{(*value)[0].get<int>(), (*value)[1].get<int>()};
    }
    if (!cell || !rules.on_board(*cell)) {
        fields.refuse(
            field,
            fmt::format(R"(must be on the board: from [0, 0] to [{}, {}], or from "A1" to "{}")",
                        rules.width - 1, rules.height - 1, cell_name({rules.width - 1, rules.height - 1})));
    }
    return *cell;
}

ShotResult position_result(const Fields& fields, EventType type, const Rules& rules) {
    std::vector<std::string_view> allowed{"miss", "hit", "sunk", "mine"};
    if (type == EventType::damage) {
        allowed = {"hit", "sunk"};
    } else if (rules.blind()) {
        allowed = {"unknown"};
    } else if (rules.mines == 0) {
        allowed.pop_back();
    }
    const std::optional<int> choice = fields.choice("result", allowed);
    if (!choice) {
        fields.refuse("result", "is missing");
    }
    return *parse_result(allowed[*choice]);
}

void read_position_ship(const Fields& fields, const Rules& rules, Event& event) {
    std::vector<std::string_view> names;
    names.reserve(rules.fleet.size());
    for (const ShipKind& kind : rules.fleet) {
        names.push_back(kind.name);
    }
    const int exact = rules.kind_named(fields.text("ship").value_or(""));
    event.kind = exact >= 0 ? exact : fields.choice("ship", names).value_or(-1);
    if (const Json* cells = fields.list("cells")) {
        for (const Json& cell : *cells) {
            event.cells.push_back(position_cell(fields, "cells", &cell, rules));
        }
    }
    const bool lost = event.type == EventType::sacrifice || event.result == ShotResult::sunk;
    if (event.kind < 0 && (lost || event.type == EventType::damage)) {
        fields.refuse("ship", "is missing; the rules name this ship");
    }
    if (event.kind >= 0 && !lost && event.result != ShotResult::hit) {
        fields.refuse("ship", "goes only with a hit or a sunk ship");
    }
    if (!lost && !event.cells.empty()) {
        fields.refuse("cells", "goes only with a ship that is sunk or given up");
    }
    if (event.type == EventType::sacrifice && event.cells.empty()) {
        fields.refuse("cells", "is missing; a ship that is given up is announced");
    }
}

Event position_event(const Fields& fields, const Rules& rules) {
    constexpr std::array<std::string_view, 4> types{"shot", "damage", "sacrifice", "end-of-salvo"};
    constexpr std::array<std::string_view, 2> sides{"you", "opponent"};
    const int type = fields.choice("event", types).value_or(0);
    if (types[type] == "end-of-salvo") {
        return {.by = 1};
    }
    Event event{.type = static_cast<EventType>(type)};
    event.by = fields.choice("by", sides).value_or(event.type == EventType::sacrifice ? 1 : 0);
    if ((event.type == EventType::damage && !rules.blind()) ||
        (event.type == EventType::sacrifice && rules.mines == 0)) {
        fields.refuse("event", "cannot happen under these rules");
    }
    if (event.type == EventType::shot) {
        event.cell = position_cell(fields, "cell", fields.find("cell"), rules);
    }
    if (event.type != EventType::sacrifice) {
        event.result = position_result(fields, event.type, rules);
    }
    read_position_ship(fields, rules, event);
    return event;
}

}  // namespace

std::vector<Event> read_position_shots(const Json& shots, const Rules& rules, const std::string& source) {
    std::vector<Event> events;
    CellSet spent;
    int mines = 0;
    for (const Json& shot : shots) {
        const Fields fields(shot, fmt::format("{}: shot {}", source, events.size() + 1),
                            {"event", "by", "cell", "result", "ship", "cells"});
        const Event& event = events.emplace_back(position_event(fields, rules));
        if (event.target() != 1) {
            continue;
        }
        if (event.type == EventType::shot) {
            if (spent.contains(event.cell)) {
                fields.refuse("cell", cell_name(event.cell) + " was already fired at or announced");
            }
            spent.insert(event.cell);
        }
        if (event.result == ShotResult::mine && ++mines > rules.mines) {
            fields.refuse("result", "is one mine too many: the rules have " + counted(rules.mines, "mine"));
        }
        if (event.type == EventType::sacrifice) {
            for (const Cell cell : event.cells) {
                spent.insert(cell);
            }
        }
    }
    return events;
}

void add_board_fields(Json& object, const Rules& rules, std::string_view marks, const Losses& losses) {
    for (const auto& [field, cells] : {std::pair("board", marks), {"sunk_board", losses.marks}}) {
        Json& rows = object[field] = Json::array();
        for (int y = 0; y < rules.height; ++y) {
            rows.push_back(cells.substr(rules.index({0, y}), rules.width));
        }
    }
    object["sunk"] = losses.sunk;
    object["afloat"] = losses.afloat;
}

std::string position_shots_text(std::span<const Event> events, const Rules& rules) {
    std::string text = "[";
    bool is_salvo_open = false;
    for (const Event& event : events) {
        if (event.target() == 1) {
            text += text.size() > 1 ? "," : "";
            append_event(text, rules, event, 0);
        } else if (is_salvo_open) {
            text += R"(,{"event":"end-of-salvo"})";
        }
        is_salvo_open = event.target() == 1 && event.result == ShotResult::unknown;
    }
    return text + "]";
}

}  // namespace seabattle::analysis
