// Where ships can lie on a board, and whether they leave each other room.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/fleet.hpp"

namespace seabattle {

/// One place where a ship can lie: an orientation, and the top left corner of its bounding box.
struct Berth {
    std::uint16_t outline = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
};

/// Every berth of every kind of ship on the empty board, with quick tests for room.
class Berths {
public:
    explicit Berths(const Rules& rules);

    const Rules& rules() const { return rules_; }
    std::span<const Berth> of_kind(int kind) const { return by_kind_[kind]; }

    /// The kind of each ship, largest first.
    std::span<const int> largest_first() const { return largest_first_; }

    Cells cells(Berth berth) const;
    Cell first_cell(Berth berth) const;

    /// Whether the berth avoids every cell of `blocked`.
    bool fits(Berth berth, const CellSet& blocked) const {
        int y = berth.y;
        for (const std::uint32_t row : outlines_[berth.outline].rows) {
            if ((blocked.row(y++) & (row << berth.x)) != 0) {
                return false;
            }
        }
        return true;
    }

    /// Adds the berth's cells, and those too close to them for another ship.
    void block(Berth berth, CellSet& blocked) const;

    /// The fleet, without mines, that has one berth for each entry of largest_first().
    Fleet fleet(std::span<const Berth> chosen) const;

private:
    struct Outline {
        Cells cells;
        std::vector<std::uint32_t> rows;
        std::vector<std::uint32_t> halo_rows;  ///< From one row above and one column to the left.
    };

    Rules rules_;
    std::vector<Outline> outlines_;
    std::vector<std::vector<Berth>> by_kind_;
    std::vector<int> largest_first_;
};

}  // namespace seabattle
