// Where a cell lies on the board.
#pragma once

#include "protocol/rules.hpp"

namespace seabattle {

inline int symmetry_count(const Rules& rules) {
    return rules.width == rules.height ? 8 : 4;
}

/// Where one of the board's rotations and mirror images takes a cell. Symmetry 0 leaves it.
inline Cell turned(const Rules& rules, Cell cell, int symmetry) {
    cell.x = (symmetry & 1) != 0 ? rules.width - 1 - cell.x : cell.x;
    cell.y = (symmetry & 2) != 0 ? rules.height - 1 - cell.y : cell.y;
    return (symmetry & 4) != 0 ? Cell{cell.y, cell.x} : cell;
}

/// From 0 at the centre of the board to nearly 2 at a corner.
inline double remoteness(const Rules& rules, Cell cell) {
    const double across = (2.0 * cell.x + 1) / rules.width - 1;
    const double down = (2.0 * cell.y + 1) / rules.height - 1;
    return across * across + down * down;
}

inline bool at_edge(const Rules& rules, Cell cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == rules.width - 1 || cell.y == rules.height - 1;
}

}  // namespace seabattle
