#include "protocol/fleet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/reason.hpp"
#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

[[noreturn]] void refuse_fleet(const std::string& detail) {
    throw Foul(Reason::bad_fleet, detail);
}

std::string ship_text(const Rules& rules, const Ship& ship) {
    return fmt::format("{} at {}", rules.fleet[ship.kind].name, cells_name(ship.cells));
}

void check_on_board(const Rules& rules, const Cells& cells, std::string_view what) {
    for (const Cell cell : cells) {
        if (!rules.on_board(cell)) {
            refuse_fleet(fmt::format("{} is off the board: {}", what, off_board_text(rules, cell)));
        }
    }
}

bool has_shape(const ShipKind& kind, const Cells& shape) {
    if (kind.shape.size() != shape.size()) {
        return false;
    }
    // This settles straight ships, either way round, without listing the orientations.
    const auto transposed = [](Cell a, Cell b) { return a.x == b.y && a.y == b.x; };
    if (kind.shape == shape || std::ranges::equal(kind.shape, shape, transposed)) {
        return true;
    }
    const std::vector<Cells> turned = orientations(kind.shape);
    return std::ranges::find(turned, shape) != turned.end();
}

/// The first kind of this shape that still lacks a ship.
int kind_for(const Rules& rules, const Cells& cells, std::vector<int>& placed) {
    const Cells shape = normalized(cells);
    const ShipKind* used_up = nullptr;
    for (int kind = 0; kind < std::ssize(rules.fleet); ++kind) {
        if (has_shape(rules.fleet[kind], shape)) {
            if (placed[kind] < rules.fleet[kind].count) {
                ++placed[kind];
                return kind;
            }
            used_up = &rules.fleet[kind];
        }
    }
    if (used_up != nullptr) {
        refuse_fleet(fmt::format("the ship at {} is one {} too many; {} rules have {}", cells_name(cells),
                                 used_up->name, rules.name, used_up->count));
    }
    refuse_fleet(fmt::format(
        "the ship of {} at {} has the shape of no ship in {} rules; list each of its cells once",
        counted(std::ssize(cells), "cell"), cells.empty() ? "[]" : cells_name(cells), rules.name));
}

/// Adds the cells, and those too near them for another ship. It may mark a column past the board's last.
void block_around(const Rules& rules, const Cells& cells, CellSet& blocked) {
    const std::uint32_t beside = rules.touching == Touching::any ? 0b010 : 0b111;
    const std::uint32_t above = rules.touching == Touching::any       ? 0
                                : rules.touching == Touching::corners ? 0b010
                                                                      : 0b111;
    for (const Cell cell : cells) {
        blocked.row(cell.y) |= beside << cell.x >> 1;
        blocked.row(std::max(cell.y - 1, 0)) |= above << cell.x >> 1;
        blocked.row(std::min(cell.y + 1, rules.height - 1)) |= above << cell.x >> 1;
    }
}

void check_mines(const Rules& rules, const Fleet& fleet) {
    if (std::ssize(fleet.mines) != rules.mines) {
        refuse_fleet(fmt::format("the fleet has {}; {} rules need {} in \"mines\"",
                                 counted(std::ssize(fleet.mines), "mine"), rules.name, rules.mines));
    }
    check_on_board(rules, fleet.mines, "a mine");
    if (const auto twice = std::ranges::adjacent_find(fleet.mines); twice != fleet.mines.end()) {
        refuse_fleet(fmt::format("two mines lie at {}; each needs a cell of its own", cell_name(*twice)));
    }
    for (const Ship& ship : fleet.ships) {
        if (const auto mine = std::ranges::find_first_of(fleet.mines, ship.cells);
            mine != fleet.mines.end()) {
            refuse_fleet(fmt::format("the mine at {} lies on {}; mines need free cells", cell_name(*mine),
                                     ship_text(rules, ship)));
        }
    }
}

}  // namespace

std::string off_board_text(const Rules& rules, Cell cell) {
    return fmt::format(
        "[{}, {}] is not within [0, 0] to [{}, {}]{}", cell.x, cell.y, rules.width - 1, rules.height - 1,
        rules.on_board({cell.y, cell.x}) ? "; x and y may be swapped: a cell is [column, row]" : "");
}

void check_room_for(const Rules& rules, const Ship& ship, const std::vector<Ship>& placed) {
    check_on_board(rules, ship.cells, rules.fleet[ship.kind].name);
    CellSet body;
    for (const Cell cell : ship.cells) {
        body.insert(cell);
    }
    CellSet halo;
    block_around(rules, ship.cells, halo);
    for (const Ship& other : placed) {
        if (std::ranges::any_of(other.cells, [&](Cell cell) { return body.contains(cell); })) {
            refuse_fleet(fmt::format("{} overlaps {}; a cell holds one ship", ship_text(rules, ship),
                                     ship_text(rules, other)));
        }
        if (std::ranges::any_of(other.cells, [&](Cell cell) { return halo.contains(cell); })) {
            refuse_fleet(fmt::format(
                "{} touches {}; {} rules {}", ship_text(rules, ship), ship_text(rules, other), rules.name,
                rules.touching == Touching::none ? "need a gap" : "let only corners touch"));
        }
    }
}

Fleet accept_fleet(const Rules& rules, std::vector<Cells> ships, Cells mines) {
    if (std::ssize(ships) != rules.ship_count()) {
        refuse_fleet(fmt::format("the fleet has {}; {} rules need {}", counted(std::ssize(ships), "ship"),
                                 rules.name, rules.ship_count()));
    }
    Fleet fleet{{}, std::move(mines)};
    fleet.ships.reserve(ships.size());
    std::vector<int> placed(rules.fleet.size());
    CellSet blocked;
    for (Cells& cells : ships) {
        check_on_board(rules, cells, "a ship");
        std::sort(cells.begin(), cells.end());
        const int kind = kind_for(rules, cells, placed);
        Ship ship{kind, std::move(cells)};
        // Only a clash is worth the search for the other ship in it.
        if (std::ranges::any_of(ship.cells, [&](Cell cell) { return blocked.contains(cell); })) {
            check_room_for(rules, ship, fleet.ships);
        }
        block_around(rules, ship.cells, blocked);
        fleet.ships.push_back(std::move(ship));
    }
    put_in_order(fleet);
    check_mines(rules, fleet);
    return fleet;
}

void put_in_order(Fleet& fleet) {
    for (Ship& ship : fleet.ships) {
        std::sort(ship.cells.begin(), ship.cells.end());
    }
    std::sort(fleet.ships.begin(), fleet.ships.end(), [](const Ship& a, const Ship& b) {
        return a.kind != b.kind ? a.kind < b.kind : a.cells.front() < b.cells.front();
    });
    std::sort(fleet.mines.begin(), fleet.mines.end());
}

std::vector<Cells> ship_cells(const Fleet& fleet) {
    std::vector<Cells> cells;
    cells.reserve(fleet.ships.size());
    for (const Ship& ship : fleet.ships) {
        cells.push_back(ship.cells);
    }
    return cells;
}

}  // namespace seabattle
