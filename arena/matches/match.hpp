// A match as a state machine: it says who is asked next, and takes the answer or the failure. It never waits,
// so one caller may drive one match a request at a time, or many side by side.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "arena/matches/seat.hpp"

namespace seabattle::matches {

/// A bot that forfeits this many games running forfeits the rest of the match unplayed. So do both, if each
/// has forfeited this many since a game was last played to its end.
inline constexpr int forfeits_to_abandon = 3;

/// The start of an offending line that is kept.
inline constexpr std::size_t max_offending_bytes = 2048;

struct MatchSetup {
    int games = 1;
    std::function<std::unique_ptr<games::Referee>(int game)> referee_for;
    bool abandons = true;  ///< False plays every game, however many were forfeited.
};

/// The seat's outbox holds the lines to send.
struct Request {
    int seat = 0;
    std::chrono::nanoseconds limit{};
    bool is_preparation = false;  ///< A `hello`, or as in a Turn.
};

class Match {
public:
    /// The seats must outlive it. In solo play, seat 1 is null.
    Match(MatchSetup setup, const std::array<Seat*, 2>& seats) : setup_(std::move(setup)), seats_(seats) {}

    bool is_over() const { return std::ssize(records_) == setup_.games; }

    /// The next request of a match that is not over. deliver() or forfeit() must follow.
    Request request();

    /// Throws a Foul, and then awaits forfeit(), if the answer will not do.
    void deliver(const model::Answer& answer);

    /// The seat that was asked has offended. `foul` has been through Seat::explain.
    void forfeit(const Foul& foul, const model::Traces& traces);

    Seat& seat(int number) { return *seats_[number]; }

    /// While a request is pending.
    const games::Referee& referee() const { return *referee_; }

    /// Of the games that have ended.
    std::vector<games::GameRecord>& records() { return records_; }

private:
    struct Offence {
        Foul foul;
        model::Traces traces;
    };

    /// Seat numbers in the order in which they are spoken to: the first mover first.
    std::array<int, 2> seats_in_order() const;
    bool is_ready(int seat) const { return seats_[seat] != nullptr && seats_[seat]->is_greeted(); }
    std::optional<int> seat_to_greet() const;
    void begin_game();
    void settle_offences();
    void end_game(const games::Outcome& outcome, model::Traces traces = {});
    void abandon_if_due();

    MatchSetup setup_;
    std::array<Seat*, 2> seats_;
    std::unique_ptr<games::Referee> referee_;  ///< Null between games.
    bool begun_ = false;                       ///< Whether the seats have been told of this game.
    int asked_ = 0;
    std::array<std::optional<Offence>, 2> offences_;  ///< In this game. One at `hello` awaits the other's.
    std::vector<games::GameRecord> records_;
};

/// Whether the games so far let the rest of a match go unplayed to `winner`, or to nobody.
bool allows_abandonment(std::span<const games::GameRecord> earlier, std::optional<int> winner);

}  // namespace seabattle::matches
