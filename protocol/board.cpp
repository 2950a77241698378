#include "protocol/board.hpp"

namespace seabattle {

Board::Board(const Rules& rules)
    : rules_(&rules), marks_(rules.cell_count(), mark::open), cells_left_(rules.cell_count()) {}

void Board::apply(const Event& event) {
    if (event.type == EventType::shot) {
        constexpr std::array<char, 5> by_result{mark::miss, mark::hit, mark::hit, mark::mine, mark::blind};
        set(event.cell, by_result[static_cast<int>(event.result)]);
    }
    for (const Cell cell : event.cells) {
        set(cell, mark::ship);
        for (const Cell step : forbidden_neighbours(rules_->touching)) {
            const Cell beside{cell.x + step.x, cell.y + step.y};
            if (rules_->on_board(beside) && at(beside) == mark::open) {
                marks_[rules_->index(beside)] = mark::too_close;
            }
        }
    }
}

void Board::set(Cell cell, char value) {
    cells_left_ -= can_fire_at(cell) ? 1 : 0;
    marks_[rules_->index(cell)] = value;
}

}  // namespace seabattle
