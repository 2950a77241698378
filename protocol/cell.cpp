#include "protocol/cell.hpp"

#include <fmt/format.h>

#include <charconv>

#include "protocol/text.hpp"

namespace seabattle {

std::string cell_name(Cell cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= max_board_side || cell.y >= max_board_side) {
        return fmt::format("[{}, {}]", cell.x, cell.y);
    }
    return fmt::format("{}{}", static_cast<char>('A' + cell.x), cell.y + 1);
}

std::string cells_name(std::span<const Cell> cells) {
    const auto runs_along = [&](Cell step) {
        for (std::size_t i = 1; i < cells.size(); ++i) {
            if (cells[i] != Cell{cells[i - 1].x + step.x, cells[i - 1].y + step.y}) {
                return false;
            }
        }
        return cells.size() > 1;
    };
    if (runs_along({1, 0}) || runs_along({0, 1})) {
        return cell_name(cells.front()) + "-" + cell_name(cells.back());
    }
    constexpr std::size_t most_listed = 12;
    std::string list;
    for (const Cell cell : cells.first(std::min(cells.size(), most_listed))) {
        list += (list.empty() ? "" : " ") + cell_name(cell);
    }
    return cells.size() > most_listed ? list + " ..." : list;
}

std::optional<Cell> parse_cell(std::string_view text) {
    const std::string name = lower_case(trimmed(text));
    if (name.size() < 2 || name[0] < 'a' || name[0] > 'z') {
        return std::nullopt;
    }
    int row = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data() + 1, end, row).ptr != end || row < 1 || row > max_board_side) {
        return std::nullopt;
    }
    return Cell{name[0] - 'a', row - 1};
}

}  // namespace seabattle
