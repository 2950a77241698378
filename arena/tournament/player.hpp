#pragma once

#include <array>
#include <string>

#include "arena/games/game.hpp"

namespace seabattle::tournament {

/// Whoever sits in a seat: a bot process, or a person at the terminal.
class Player {
public:
    virtual ~Player() = default;

    /// Gets ready for the referee's game. A Foul forfeits it.
    virtual void begin(games::Referee& referee, int seat) = 0;

    /// In place of begin(): the first mover has forfeited already. Says whether the player is there to hear
    /// it.
    virtual bool walk_over(games::Referee& /*referee*/, int /*seat*/) { return false; }

    /// Makes the move that the referee awaits. A Foul forfeits the game.
    virtual void move(games::Referee& referee) = 0;

    /// The game is over, and this player did not forfeit it.
    virtual void finish(games::Referee& referee, int seat) = 0;

    /// This player forfeited. Gives the reply at fault, if there was one.
    virtual std::string dismiss(const Foul& foul) = 0;
};

/// Plays one game to its end. In solo play, seat 1 is null.
games::GameRecord play_game(games::Referee& referee, const std::array<Player*, 2>& players);

}  // namespace seabattle::tournament
