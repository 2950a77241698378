// A Battleship rule set as data. docs/reference/rules.md describes each field.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "protocol/cell.hpp"

namespace seabattle {

inline constexpr int max_ships = 64;

enum class Touching { none, corners, any };
enum class TurnOrder { until_miss, alternate, simultaneous };
enum class HitReport { cell, cell_and_ship, ship };
enum class SunkReport { cells, name };

/// The interchangeable ships of one name.
struct ShipKind {
    std::string name;
    int count = 1;
    Cells shape;  ///< As drawn, normalized.

    int size() const { return static_cast<int>(shape.size()); }
    friend bool operator==(const ShipKind&, const ShipKind&) = default;
};

struct Rules {
    static constexpr int shots_afloat = 0;

    std::string name;
    int width = 10;
    int height = 10;
    std::vector<ShipKind> fleet;
    Touching touching = Touching::none;
    TurnOrder turn = TurnOrder::until_miss;
    int shots = 1;  ///< Or `shots_afloat`.
    HitReport hit_report = HitReport::cell;
    SunkReport sunk_report = SunkReport::cells;
    int mines = 0;

    int cell_count() const { return width * height; }
    int index(Cell cell) const { return cell.y * width + cell.x; }
    Cell cell(int index) const { return {index % width, index / width}; }
    bool on_board(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    bool blind() const { return hit_report == HitReport::ship; }
    int ship_count() const;
    int ship_cell_count() const;

    /// The index in `fleet` of the kind with this name, or -1.
    int kind_named(std::string_view ship) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The steps from a ship's cell to the neighbours that no other ship may hold.
std::span<const Cell> forbidden_neighbours(Touching touching);

/// The eight presets, `classic` first.
const std::vector<Rules>& presets();

/// The preset of this name in any letter case, or null.
const Rules* find_preset(std::string_view name);

}  // namespace seabattle
