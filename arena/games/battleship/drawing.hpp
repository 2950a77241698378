// Battleship in a terminal.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "arena/games/battleship/waters.hpp"
#include "arena/support/terminal.hpp"

namespace seabattle::games {

/// Marks that only a board's owner sees, beside those of protocol/board.hpp.
inline constexpr char intact_mark = 'S';
inline constexpr char live_mine_mark = 'M';

inline constexpr std::string_view marks_legend = "S ship  x hit  # sunk  o miss  M mine  * mine set off";

/// The truth about a side's water, by `Rules::index`.
std::string revealed_marks(const Rules& rules, const Waters& waters);

/// A grid with column letters and row numbers. Each of `latest` gets a `>` before it.
std::string draw_board(const Rules& rules, std::string_view marks, Style style,
                       std::span<const Cell> latest = {});

/// The event in words, without who did it: `D5 sunk cruiser`, `gives up cruiser at A1-C1`.
std::string describe_event(const Rules& rules, const Event& event);

std::string summarize_rules(const Rules& rules);

/// The rule set in words, beside an example fleet.
std::string describe_rules(const Rules& rules, const Fleet& example, bool uniform);

/// For somebody who does not know the game.
std::vector<std::string> explain_rules(const Rules& rules);

}  // namespace seabattle::games
