// A person against a bot, game after game, at the terminal or in a browser.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/analysis/position.hpp"
#include "arena/games/battleship/game.hpp"
#include "arena/intake/candidate.hpp"
#include "arena/intake/context.hpp"
#include "arena/matches/player.hpp"

namespace seabattle::tools {

inline constexpr int person_seat = 0;

struct SittingRequest {
    games::GamePointer game;
    model::Settings settings;  ///< The bot's limits. A person has no clock.

    /// Without one, the opponent follows the person's skill, which is kept in `history`.
    std::optional<intake::Candidate> opponent;
    fs::path history;

    std::optional<std::string> seed;
    std::optional<fs::path> folder;   ///< For the games and the bot's stderr, if they are to be kept.
    std::vector<std::string> hidden;  ///< Folders to keep out of a confined bot's sight.
};

class Sitting {
public:
    /// Throws InputError if the game is not Battleship, or the opponent cannot play. Both must outlive it.
    Sitting(const intake::Context& context, const SittingRequest& request);
    ~Sitting();

    const games::BattleshipGame& game() const;

    /// Of the next game, or of the one in play. Printable.
    std::string opponent() const;

    /// Where the opponent follows the person's skill, a sentence on where that stands. Otherwise empty.
    std::string adaptation() const;

    /// An illegal move goes to `refuse`, and the person is asked again. Gives the lines that tell them of the
    /// end.
    std::string play_game(matches::Player& person, const std::function<void(const Foul&)>& refuse);

    /// While the person is asked: the chances of the cells, by what they have been told.
    std::optional<analysis::HeatMap> hint() const;

    const std::vector<games::GameRecord>& games() const;
    int wins_of(int seat) const;
    bool is_over() const;

    /// Lets the bot exit, and writes the reports of the games that are kept.
    void close();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace seabattle::tools
