// A person, who is told exactly what a bot is told and answers as a bot would.
#pragma once

#include <memory>
#include <string>

#include "arena/matches/player.hpp"
#include "bots/sdk/line_loop.hpp"

namespace seabattle::tools {

struct Preferences {
    std::string opponent;  ///< Printable already.
    bool places_by_hand = true;
    bool halo = true;
};

/// Shows the messages of a Battleship match, and asks for the moves.
class PersonPlayer final : public matches::Player {
public:
    /// It reads `preferences` again for each game.
    explicit PersonPlayer(const Preferences& preferences);

    /// Takes no time on the clock. Throws EndOfInput if the person has left.
    model::Answer ask(std::string& lines, std::chrono::nanoseconds limit) override;
    model::Traces dismiss(const Foul& foul) override;

private:
    std::unique_ptr<sdk::Responder> person_;
    sdk::Conversation conversation_;
};

}  // namespace seabattle::tools
