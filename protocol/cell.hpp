// Cells, their names, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle {

inline constexpr int max_board_side = 26;

/// Column `x` and row `y`, from 0. Cells sort by row, then column.
struct Cell {
    int x = 0;
    int y = 0;

    friend bool operator==(Cell, Cell) = default;
    friend bool operator<(Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

using Cells = std::vector<Cell>;

/// `D5` for {3, 4}; `[x, y]` for a cell that no board has.
std::string cell_name(Cell cell);

/// `D4-F4` for a straight run of sorted cells, otherwise a list.
std::string cells_name(std::span<const Cell> cells);

/// Reads `d5` or `D5`.
std::optional<Cell> parse_cell(std::string_view text);

/// A set of cells of the largest board, one bit a cell.
class CellSet {
public:
    bool contains(Cell cell) const { return ((rows_[cell.y] >> cell.x) & 1U) != 0; }
    void insert(Cell cell) { rows_[cell.y] |= 1U << cell.x; }
    void erase(Cell cell) { rows_[cell.y] &= ~(1U << cell.x); }
    std::uint32_t row(int y) const { return rows_[y]; }
    std::uint32_t& row(int y) { return rows_[y]; }

    int size() const {
        int count = 0;
        for (const std::uint32_t row : rows_) {
            count += std::popcount(row);
        }
        return count;
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::array<std::uint32_t, max_board_side> rows_{};
};

}  // namespace seabattle
