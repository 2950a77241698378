#include "protocol/rules_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/document.hpp"
#include "protocol/error.hpp"
#include "protocol/fleet_sampler.hpp"
#include "protocol/json.hpp"
#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

constexpr int most_cells = max_board_side * max_board_side;

// In the order of their enums.
constexpr std::array<std::string_view, 1> game_names{"battleship"};
constexpr std::array<std::string_view, 3> touching_names{"none", "corners", "any"};
constexpr std::array<std::string_view, 3> turn_names{"until-miss", "alternate", "simultaneous"};
constexpr std::array<std::string_view, 3> hit_report_names{"cell", "cell-and-ship", "ship"};
constexpr std::array<std::string_view, 2> sunk_report_names{"cells", "name"};

template <typename Enum>
void read_choice(const Fields& fields, std::string_view field, std::span<const std::string_view> names,
                 Enum& value) {
    value = static_cast<Enum>(fields.choice(field, names).value_or(static_cast<int>(value)));
}

Cells read_drawn_shape(const Fields& ship) {
    const std::vector<std::string> rows = ship.texts("shape");
    Cells cells;
    for (int y = 0; y < std::ssize(rows); ++y) {
        if (y >= max_board_side || rows[y].size() > max_board_side ||
            rows[y].find_first_not_of("#. ") != std::string::npos) {
            ship.refuse("shape", "must be up to 26 rows of up to 26 marks: # for the ship and . for water");
        }
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == '#') {
                cells.push_back({x, y});
            }
        }
    }
    if (cells.empty() || !is_joined(cells)) {
        ship.refuse("shape", "must have at least one #, and all of them joined edge to edge");
    }
    return normalized(cells);
}

ShipKind read_kind(const Fields& ship) {
    const std::optional<std::string> name = ship.name("name");
    if (!name) {
        ship.refuse("name", "is missing; every ship needs one");
    }
    const auto length = ship.integer("length", 1, max_board_side);
    if (length.has_value() == (ship.find("shape") != nullptr)) {
        ship.refuse("length", "or \"shape\" must be given, but not both");
    }
    return {*name, static_cast<int>(ship.integer("count", 1, max_ships).value_or(1)),
            length ? line_shape(static_cast<int>(*length)) : read_drawn_shape(ship)};
}

void read_fleet(const Fields& fields, const Json& entries, Rules& rules) {
    rules.fleet.clear();
    for (const Json& entry : entries) {
        const Fields ship(entry, fmt::format("{}: fleet[{}]", fields.where(), rules.fleet.size()),
                          {"name", "count", "length", "shape"});
        ShipKind kind = read_kind(ship);
        if (rules.kind_named(kind.name) >= 0) {
            ship.refuse("name", fmt::format("repeats \"{}\"; use \"count\", or another name", kind.name));
        }
        rules.fleet.push_back(std::move(kind));
        if (rules.ship_count() > max_ships) {
            break;
        }
    }
    if (rules.fleet.empty() || rules.ship_count() > max_ships) {
        fields.refuse("fleet", fmt::format("must have 1 to {} ships in all", max_ships));
    }
}

void read_settings(const Fields& fields, Rules& rules) {
    rules.width = static_cast<int>(fields.integer("width", 1, max_board_side).value_or(rules.width));
    rules.height = static_cast<int>(fields.integer("height", 1, max_board_side).value_or(rules.height));
    rules.mines = static_cast<int>(fields.integer("mines", 0, most_cells).value_or(rules.mines));
    read_choice(fields, "touching", touching_names, rules.touching);
    read_choice(fields, "turn", turn_names, rules.turn);
    read_choice(fields, "hit_report", hit_report_names, rules.hit_report);
    read_choice(fields, "sunk_report", sunk_report_names, rules.sunk_report);
    const Json* shots = fields.find("shots");
    if (shots == nullptr || !shots->is_string()) {
        rules.shots = static_cast<int>(fields.integer("shots", 1, most_cells).value_or(rules.shots));
    } else if (lower_case(trimmed(*fields.text("shots"))) == "afloat") {
        rules.shots = Rules::shots_afloat;
    } else {
        fields.refuse("shots", fmt::format("must be \"afloat\" or a whole number from 1 to {}", most_cells));
    }
}

void check_combination(const Fields& fields, const Rules& rules) {
    if (rules.turn == TurnOrder::until_miss && (rules.shots != 1 || rules.blind())) {
        fields.refuse("turn",
                      fmt::format("is \"until-miss\", which {}; use \"alternate\" or \"simultaneous\"",
                                  rules.shots != 1 ? "needs \"shots\" of 1"
                                                   : "does not go with \"hit_report\": \"ship\""));
    }
    if (rules.mines > 0 && (rules.shots != 1 || rules.blind() || rules.turn == TurnOrder::simultaneous)) {
        fields.refuse("mines",
                      "need \"shots\" of 1, and go with neither \"turn\": \"simultaneous\" nor "
                      "\"hit_report\": \"ship\"");
    }
}

Json kind_json(const ShipKind& kind) {
    Json json{{"name", kind.name}, {"count", kind.count}};
    if (kind.shape == line_shape(kind.size())) {
        json["length"] = kind.size();
        return json;
    }
    const int width = std::ranges::max(kind.shape, {}, &Cell::x).x + 1;
    std::vector<std::string> rows(kind.shape.back().y + 1, std::string(width, '.'));
    for (const Cell cell : kind.shape) {
        rows[cell.y][cell.x] = '#';
    }
    json["shape"] = rows;
    return json;
}

Json settings_json(const Rules& rules, const char* ships_field, const Json& ships) {
    return {{"game", game_names[0]},
            {"name", rules.name},
            {"width", rules.width},
            {"height", rules.height},
            {ships_field, ships},
            {"touching", touching_names[static_cast<int>(rules.touching)]},
            {"turn", turn_names[static_cast<int>(rules.turn)]},
            {"shots", rules.shots == Rules::shots_afloat ? Json("afloat") : Json(rules.shots)},
            {"hit_report", hit_report_names[static_cast<int>(rules.hit_report)]},
            {"sunk_report", sunk_report_names[static_cast<int>(rules.sunk_report)]},
            {"mines", rules.mines}};
}

}  // namespace

Rules rules_from_json(const Json& json, const std::string& source, const std::string& default_name) {
    Fields::check_format(json, source, rules_format);
    const Fields fields(json, source,
                        {"format", "game", "name", "width", "height", "fleet", "touching", "turn", "shots",
                         "hit_report", "sunk_report", "mines"});
    fields.choice("game", game_names);
    Rules rules = presets().front();
    rules.name = fields.name("name").value_or(printable(default_name, 60));
    read_settings(fields, rules);
    if (const Json* fleet = fields.list("fleet")) {
        read_fleet(fields, *fleet, rules);
    }
    check_combination(fields, rules);
    try {
        const FleetSampler proof_that_it_fits(rules);
    } catch (const InputError& error) {
        fields.refuse("fleet", error.what());
    }
    return rules;
}

Json rules_to_json(const Rules& rules) {
    Json fleet = Json::array();
    for (const ShipKind& kind : rules.fleet) {
        fleet.push_back(kind_json(kind));
    }
    return settings_json(rules, "fleet", fleet);
}

Json rules_to_hello(const Rules& rules) {
    Json ships = Json::array();
    for (const ShipKind& kind : rules.fleet) {
        ships.insert(ships.end(), kind.count,
                     Json{{"name", kind.name}, {"size", kind.size()}, {"shape", kind.shape}});
    }
    return settings_json(rules, "ships", ships);
}

Rules rules_from_hello(const Json& json) {
    Rules rules;
    rules.name = json.value("name", "");
    read_settings(Fields(json, "rules"), rules);
    for (const Json& ship : json.at("ships")) {
        const auto name = ship.at("name").get<std::string>();
        if (const int kind = rules.kind_named(name); kind >= 0) {
            ++rules.fleet[kind].count;
        } else {
            rules.fleet.push_back({name, 1, normalized(ship.at("shape").get<Cells>())});
        }
    }
    return rules;
}

}  // namespace seabattle
