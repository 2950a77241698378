// All that the rest of the arena knows of a game, so that it has no case for any one.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "arena/games/metric.hpp"
#include "arena/games/referee.hpp"
#include "arena/support/terminal.hpp"
#include "protocol/json_fwd.hpp"

namespace seabattle::games {

/// All that is kept of one game.
struct GameRecord {
    int first = 0;
    Outcome outcome;
    std::string moves;           ///< Referee::record(). Empty if the game never began.
    std::string offending_line;  ///< The start of the reply that forfeited, as the bot sent it.
    std::string stderr_tail;     ///< The end of what the bot that forfeited wrote to stderr in this game.

    /// The same game, whatever was said on stderr.
    friend bool operator==(const GameRecord& a, const GameRecord& b) {
        return a.first == b.first && a.outcome == b.outcome && a.moves == b.moves &&
               a.offending_line == b.offending_line;
    }
};

/// A rule set of one game. Safe to share between threads. Methods that take a record need nothing but the
/// record, and throw DamagedRecord or a Foul if it does not hold legal moves.
class Game {
public:
    virtual ~Game() = default;

    virtual std::string_view kind() const = 0;  ///< The `game` field of the rules.
    virtual const std::string& name() const = 0;
    virtual Json rules_json() const = 0;       ///< As in a rules file.
    virtual Json hello_rules() const = 0;      ///< As in `hello`.
    virtual std::string summary() const = 0;   ///< One line, for the list of rule sets.
    virtual std::string describe() const = 0;  ///< The whole rule set, for a terminal.

    virtual std::unique_ptr<Referee> start(const GameSetup& setup) const = 0;

    /// A new referee that has been given the stored moves.
    virtual std::unique_ptr<Referee> referee_again(const GameSetup& setup, std::string_view moves) const = 0;

    /// The game's own fields of an exported line, `moves` among them.
    virtual Json export_fields(const GameRecord& record) const = 0;

    /// A list of the replies that play the game again, in order. By default the exported `moves`.
    virtual Json replies(const GameRecord& record) const;

    /// What the report's replay viewer draws.
    virtual Json replay_json(const GameRecord& record) const = 0;

    /// A screen for the start and one after each move. `names` are printable already.
    virtual std::vector<std::string> replay_frames(const GameRecord& record,
                                                   const std::array<std::string, 2>& names,
                                                   Style style) const = 0;

    virtual const std::vector<Metric>& metrics() const = 0;
    virtual void measure(const GameRecord& record, Observer& observer) const = 0;
};

using GamePointer = std::shared_ptr<const Game>;

/// How a game joins the catalogue.
struct GameFamily {
    std::string_view kind;
    std::vector<std::string> presets;
    GamePointer (*load_preset)(const std::string& name);
    GamePointer (*load)(const Json& rules, const std::string& source, const std::string& default_name);
};

}  // namespace seabattle::games
