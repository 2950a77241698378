// A placed fleet, and the checks that make it legal.
#pragma once

#include <vector>

#include "protocol/rules.hpp"

namespace seabattle {

struct Ship {
    int kind = 0;  ///< Index in `Rules::fleet`.
    Cells cells;   ///< Sorted.

    friend bool operator==(const Ship&, const Ship&) = default;
};

/// Ships in the order of the rules, and sorted mines.
struct Fleet {
    std::vector<Ship> ships;
    Cells mines;

    friend bool operator==(const Fleet&, const Fleet&) = default;
};

/// Names the ships by their shapes and checks the whole fleet. Throws a `bad-fleet` Foul.
Fleet accept_fleet(const Rules& rules, std::vector<Cells> ships, Cells mines);

/// Throws a `bad-fleet` Foul if `ship` leaves the board, or overlaps or touches one of `placed`.
void check_room_for(const Rules& rules, const Ship& ship, const std::vector<Ship>& placed);

/// Sorts ships, cells and mines, so that equal fleets compare equal.
void put_in_order(Fleet& fleet);

/// Says how a cell misses the board, and the likely cause.
std::string off_board_text(const Rules& rules, Cell cell);

/// The cells of each ship, as a bot's reply gives them.
std::vector<Cells> ship_cells(const Fleet& fleet);

}  // namespace seabattle
