#include "protocol/shape.hpp"

#include <algorithm>
#include <cstdlib>

namespace seabattle {

Cells normalized(Cells cells) {
    if (cells.empty()) {
        return cells;
    }
    std::sort(cells.begin(), cells.end());
    const Cell corner{std::ranges::min(cells, {}, &Cell::x).x, cells.front().y};
    for (Cell& cell : cells) {
        cell = {cell.x - corner.x, cell.y - corner.y};
    }
    return cells;
}

std::vector<Cells> orientations(const Cells& shape) {
    std::vector<Cells> found;
    Cells turned = shape;
    for (int step = 1; step <= 8; ++step) {
        turned = normalized(std::move(turned));
        if (std::ranges::find(found, turned) == found.end()) {
            found.push_back(turned);
        }
        for (Cell& cell : turned) {
            cell = step == 4 ? Cell{-cell.x, cell.y} : Cell{-cell.y, cell.x};
        }
    }
    return found;
}

bool is_joined(const Cells& cells) {
    Cells order = cells;
    auto unreached = order.begin() + (order.empty() ? 0 : 1);
    for (auto from = order.begin(); from != unreached; ++from) {
        unreached = std::partition(unreached, order.end(), [&](Cell cell) {
            return std::abs(cell.x - from->x) + std::abs(cell.y - from->y) == 1;
        });
    }
    return unreached == order.end();
}

Cells line_shape(int length) {
    Cells cells(length);
    for (int x = 0; x < length; ++x) {
        cells[x].x = x;
    }
    return cells;
}

}  // namespace seabattle
