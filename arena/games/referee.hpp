// The interface between a game's rules and the match loop. A referee has no process, clock or file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arena/support/reply.hpp"
#include "protocol/appender.hpp"
#include "protocol/random.hpp"
#include "protocol/reason.hpp"

namespace seabattle::games {

/// The two players sit in seats 0 and 1 for a whole pairing.
struct GameSetup {
    int number = 0;  ///< From 0 in the match.
    int first = 0;   ///< The seat that moves first.
    Seed seed{};     ///< The referee's own chance; no bot sees it.
};

struct Outcome {
    std::optional<int> winner;  ///< A seat; nothing in a draw, or if both forfeit.
    Reason reason = Reason::finished;
    std::string detail;  ///< For a forfeit, what went wrong.

    bool is_forfeit_by(int seat) const { return is_forfeit(reason) && winner != seat; }
    bool is_resignation_by(int seat) const { return reason == Reason::resigned && winner != seat; }
    bool is_double_forfeit() const { return is_forfeit(reason) && !winner; }

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

struct Turn {
    int seat = 0;
    int clock_factor = 1;         ///< The reply may take this many times `move_ms`.
    bool is_preparation = false;  ///< It comes before the moves of the game.
};

struct RequestOptions {
    bool board = true;
    std::optional<std::int64_t> time_left_ms;
};

/// One game as a pure state machine: who is asked next and what; here is the reply or the failure; is it
/// over, and what is its record.
class Referee {
public:
    explicit Referee(const GameSetup& setup) : setup_(setup) {}
    virtual ~Referee() = default;
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    virtual Turn turn() const = 0;

    /// Each appends one whole line.
    void write_new_game(int seat, std::string& out) const;
    void write_request(const RequestOptions& options, std::string& out);
    void write_game_over(int seat, std::string& out);

    /// Plays the reply of turn().seat, which may resign. Throws a Foul and changes nothing if it is illegal.
    void take_reply(const Reply& reply);

    void forfeit(int seat, const Foul& foul);

    /// Nothing while the game goes on.
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// The legal moves so far, packed.
    const std::string& record() const { return record_; }

    const GameSetup& setup() const { return setup_; }

protected:
    virtual std::string_view request_type() const = 0;

    /// Each appends `,"field":value` for the fields that are the game's own.
    virtual void write_request_fields(const RequestOptions& options, Appender& out) = 0;
    virtual void write_game_over_fields(int seat, std::string& out) = 0;

    virtual void play(const Reply& reply) = 0;

    void finish(std::optional<int> winner, Reason reason) { outcome_ = Outcome{winner, reason, ""}; }
    std::string& packed_moves() { return record_; }

private:
    GameSetup setup_;
    std::optional<Outcome> outcome_;
    std::string record_;
};

}  // namespace seabattle::games
