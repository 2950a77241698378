// The marks on a board, and how events change them.
#pragma once

#include <string>
#include <string_view>

#include "protocol/event.hpp"
#include "protocol/rules.hpp"

namespace seabattle {

namespace mark {
inline constexpr char open = '.';
inline constexpr char too_close = '-';
inline constexpr char miss = 'o';
inline constexpr char hit = 'x';
inline constexpr char mine = '*';
inline constexpr char ship = '#';
inline constexpr char blind = '?';
}  // namespace mark

/// One side's water as its enemy has been told it: the `board` of a `shoot` request.
class Board {
public:
    /// `rules` must outlive the board.
    explicit Board(const Rules& rules);

    /// Takes an event whose target() is this board's side.
    void apply(const Event& event);

    char at(Cell cell) const { return marks_[rules_->index(cell)]; }
    bool can_fire_at(Cell cell) const { return at(cell) == mark::open || at(cell) == mark::too_close; }
    int cells_left() const { return cells_left_; }

    /// Every mark, by `Rules::index`.
    std::string_view marks() const { return marks_; }
    std::string_view row(int y) const { return marks().substr(y * rules_->width, rules_->width); }

private:
    void set(Cell cell, char value);

    const Rules* rules_;
    std::string marks_;
    int cells_left_;
};

}  // namespace seabattle
