// A Battleship bot in C++: derive from Bot, write shoot(), and return sdk::run<YourBot>() from main().
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "bots/sdk/lanes.hpp"
#include "bots/sdk/line_loop.hpp"
#include "protocol/board.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::sdk {

/// The values of Event::by and Event::target().
inline constexpr int you = 0;
inline constexpr int opponent = 1;

/// What `hello` says. It outlives the bot.
struct Match {
    Rules rules;
    std::uint64_t seed = 0;
    int games = 0;  ///< Left in this match.
    int move_ms = 0;
};

/// All that the bot has been told of the game in play.
struct GameView {
    explicit GameView(const Rules& rules) : enemy_water(rules), own_water(rules) {}

    int number = 0;
    bool moves_first = false;
    Board enemy_water;
    Board own_water;  ///< As the opponent has been told it.
    Fleet own_fleet;  ///< Empty until it is accepted, and in solo play.
    std::optional<std::int64_t> time_left_ms;
};

enum class GameResult { win, loss, draw };

/// One object plays one match, so it may learn from game to game. A constructor that throws Unsupported
/// declines the rules.
class Bot {
public:
    Bot() = default;
    virtual ~Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    virtual void start_game(const GameView& /*game*/) {}

    /// Nothing asks the arena for a uniformly random fleet.
    virtual std::optional<Fleet> place(const GameView& /*game*/) { return std::nullopt; }

    /// What happened since the last message, oldest first. `game` already includes it.
    virtual void hear(const GameView& /*game*/, std::span<const Event> /*events*/) {}

    /// Adds exactly `count` cells to the empty `shots`. Adding none resigns.
    virtual void shoot(const GameView& game, int count, Cells& shots) = 0;

    /// After firing at a mine: any cell of the ship to give up.
    virtual Cell sacrifice(const GameView& /*game*/, std::span<const Ship> afloat) {
        return afloat.front().cells.front();
    }

    /// `enemy_fleet` is null if the opponent never placed one.
    virtual void end_game(const GameView& /*game*/, GameResult /*result*/, const Fleet* /*enemy_fleet*/) {}
};

using BotFactory = std::function<std::unique_ptr<Bot>(const Match&)>;

/// Speaks the Battleship messages for the bot that `make_bot` gives at `hello`, and declines other games.
std::unique_ptr<Responder> battleship_responder(BotFactory make_bot);

/// The whole of a bot's main(). `YourBot` has a constructor that takes `const Match&`.
template <typename YourBot>
int run() {
    return serve(*battleship_responder([](const Match& match) { return std::make_unique<YourBot>(match); }));
}

/// The same with lanes: `return sdk::run<YourBot>(sdk::Lanes{64});`. One process then holds many of your
/// bots, so they must keep nothing of a match in globals.
template <typename YourBot>
int run(Lanes lanes) {
    const BotFactory make_bot = [](const Match& match) { return std::make_unique<YourBot>(match); };
    return serve(*lanes_responder([&] { return battleship_responder(make_bot); }, lanes));
}

}  // namespace seabattle::sdk
