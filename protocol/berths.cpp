#include "protocol/berths.hpp"

#include <algorithm>

#include "protocol/shape.hpp"

namespace seabattle {

Berths::Berths(const Rules& rules) : rules_(rules), by_kind_(rules.fleet.size()) {
    for (int kind = 0; kind < std::ssize(rules.fleet); ++kind) {
        largest_first_.insert(largest_first_.end(), rules.fleet[kind].count, kind);
        for (const Cells& cells : orientations(rules.fleet[kind].shape)) {
            const int width = std::ranges::max(cells, {}, &Cell::x).x + 1;
            const int height = cells.back().y + 1;
            Outline outline{cells, std::vector<std::uint32_t>(height),
                            std::vector<std::uint32_t>(height + 2)};
            for (const Cell cell : cells) {
                outline.rows[cell.y] |= 1U << cell.x;
                outline.halo_rows[cell.y + 1] |= 2U << cell.x;
                for (const Cell step : forbidden_neighbours(rules.touching)) {
                    outline.halo_rows[cell.y + step.y + 1] |= 1U << (cell.x + step.x + 1);
                }
            }
            for (int y = 0; y + height <= rules.height; ++y) {
                for (int x = 0; x + width <= rules.width; ++x) {
                    by_kind_[kind].push_back({static_cast<std::uint16_t>(outlines_.size()),
                                              static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)});
                }
            }
            outlines_.push_back(std::move(outline));
        }
    }
    std::ranges::stable_sort(largest_first_, std::greater(),
                             [&](int kind) { return rules.fleet[kind].size(); });
}

Cells Berths::cells(Berth berth) const {
    Cells cells = outlines_[berth.outline].cells;
    for (Cell& cell : cells) {
        cell = {cell.x + berth.x, cell.y + berth.y};
    }
    return cells;
}

Cell Berths::first_cell(Berth berth) const {
    return {outlines_[berth.outline].cells.front().x + berth.x, berth.y};
}

void Berths::block(Berth berth, CellSet& blocked) const {
    const std::uint32_t board_row = (1U << rules_.width) - 1;
    int y = berth.y - 1;
    for (const std::uint32_t row : outlines_[berth.outline].halo_rows) {
        if (y >= 0 && y < rules_.height) {
            blocked.row(y) |= (row << berth.x >> 1) & board_row;
        }
        ++y;
    }
}

Fleet Berths::fleet(std::span<const Berth> chosen) const {
    Fleet fleet;
    fleet.ships.reserve(chosen.size());
    for (std::size_t ship = 0; ship < chosen.size(); ++ship) {
        fleet.ships.push_back({largest_first_[ship], cells(chosen[ship])});
    }
    put_in_order(fleet);
    return fleet;
}

}  // namespace seabattle
