// The shapes of ships, and their rotations and mirror images.
#pragma once

#include <vector>

#include "protocol/cell.hpp"

namespace seabattle {

/// The cells sorted, and moved so that they touch row 0 and column 0.
Cells normalized(Cells cells);

/// The distinct rotations and mirror images of a shape, each normalized, the shape itself first.
std::vector<Cells> orientations(const Cells& shape);

/// Whether every cell can be reached from every other through shared edges.
bool is_joined(const Cells& cells);

/// `length` cells along a row.
Cells line_shape(int length);

}  // namespace seabattle
