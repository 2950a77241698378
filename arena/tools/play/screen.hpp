// Draws a game for the person who plays it.
#pragma once

#include <string>
#include <vector>

#include "bots/sdk/bot.hpp"

namespace seabattle::tools {

/// What the person sees of one game: the story so far, and the two boards.
class Screen {
public:
    /// `opponent` is printable already.
    Screen(const Rules& rules, std::string opponent, bool halo);

    /// Prints a line for each event.
    void tell(std::span<const Event> events);

    /// With `revealed`, the opponent's board shows that fleet.
    void draw(const sdk::GameView& game, const Fleet* revealed = nullptr) const;

private:
    std::string true_marks(const Fleet& fleet, int seat) const;
    int ships_afloat(int seat) const;

    const Rules* rules_;
    std::string opponent_;
    bool halo_;
    std::vector<Event> events_;
    std::array<Cells, 2> latest_;  ///< The shots at each seat's water since the person's last move.
};

}  // namespace seabattle::tools
