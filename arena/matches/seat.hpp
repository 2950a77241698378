// One side of one match: what it is told, its clocks, and the reading of its replies. A seat knows no
// process. Writing a request is apart from taking its answer, so that the caller decides how lines travel.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "arena/games/game.hpp"
#include "arena/model/answer.hpp"
#include "arena/model/plan.hpp"
#include "arena/model/request_state.hpp"
#include "arena/model/usage.hpp"

namespace seabattle::matches {

/// How the foul of a bot that declines the rules begins.
inline constexpr std::string_view declining = "it declines these rules: ";

/// How any other foul before the first game begins.
inline constexpr std::string_view at_hello = "at hello, ";

/// What a player is told of its match, and held to.
struct MatchTerms {
    std::string hello_rules;  ///< Game::hello_rules() as text.
    int games = 1;
    int startup_ms = 10'000;
    int move_ms = 1'000;
    std::optional<int> game_ms;
    bool is_timed = true;  ///< If not, `move_ms` is only told, and `startup_ms` does not bind either.
};

MatchTerms match_terms(const games::Game& game, const model::Settings& settings, int games);

/// The seed of a `hello` that is sent before that game of the match.
using SeedSource = std::function<std::uint64_t(int game)>;

/// A `hello` that was answered with `unsupported`.
class Declined : public Foul {
public:
    using Foul::Foul;
};

class Seat {
public:
    Seat(MatchTerms terms, SeedSource seeds) : terms_(std::move(terms)), seeds_(std::move(seeds)) {}

    /// The lines still to be sent, which the sender clears. Those that need no reply wait here, and share
    /// the next request's write.
    std::string& outbox() { return outbox_; }

    /// Each adds a request to the outbox, and gives the time that its answer may take.
    std::chrono::nanoseconds request_hello(int game);
    std::chrono::nanoseconds request_move(games::Referee& referee);

    /// Each takes the answer to that request, and throws a Foul if it will not do.
    void deliver_hello(const model::Answer& answer);
    void deliver_move(games::Referee& referee, const model::Answer& answer);

    /// A foul over the last request, with what the seat knows of it: that it was the `hello`, or that the
    /// clock which ran out was the game's.
    Foul explain(const Foul& foul) const;

    void begin_game(const games::Referee& referee, int seat);
    void end_game(games::Referee& referee, int seat) { referee.write_game_over(seat, outbox_); }

    /// False until a `hello` is accepted, and again after reset().
    bool is_greeted() const { return greeted_; }

    /// After a forfeit: the player starts afresh, and is told nothing more of that game.
    void reset();

    /// What its last accepted `hello` offered; 0 if nothing.
    int lanes_offered() const { return lanes_offered_; }

    std::string request_state() const { return request_state_.packed(); }

    /// Times only: memory is a process's.
    const model::Usage& usage() const { return usage_; }

private:
    void read(const model::Answer& answer);
    std::int64_t time_left_ms() const;

    MatchTerms terms_;
    SeedSource seeds_;
    std::string outbox_;
    Reply reply_;
    bool greeted_ = false;
    bool wants_board_ = true;
    bool game_clock_binds_ = false;
    std::chrono::nanoseconds game_time_left_{};
    std::chrono::nanoseconds game_time_shared_{};  ///< The sum of Answer::shared.
    int lanes_offered_ = 0;
    model::Usage usage_;
    model::RequestStateWriter request_state_;
};

}  // namespace seabattle::matches
