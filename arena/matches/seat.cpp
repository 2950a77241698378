#include "arena/matches/seat.hpp"

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::matches {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

namespace {

/// A month: no clock at all, and yet a multiple of it cannot overflow.
constexpr std::chrono::hours untimed{24 * 30};

}  // namespace

MatchTerms match_terms(const games::Game& game, const model::Settings& settings, int games) {
    const bool is_timed = settings.move_ms > 0;
    // A bot that budgets its thinking plays as it usually does.
    const int move_ms = is_timed ? settings.move_ms : model::Settings().move_ms;
    return {json_text(game.hello_rules()), games, settings.startup_ms, move_ms, settings.game_ms, is_timed};
}

void Seat::read(const model::Answer& answer) {
    if (answer.entry != nullptr) {
        reply_.take(*answer.entry);
    } else {
        reply_.parse(answer.line);
    }
}

std::int64_t Seat::time_left_ms() const {
    return std::chrono::floor<milliseconds>(game_time_left_).count();
}

nanoseconds Seat::request_hello(int game) {
    outbox_ =
        fmt::format(R"({{"type":"hello","protocol":{},"seed":{},"games":{},"move_ms":{},"rules":{}}})"
                    "\n",
                    protocol_version, seeds_(game), terms_.games - game, terms_.move_ms, terms_.hello_rules);
    return terms_.is_timed ? milliseconds(terms_.startup_ms) : untimed;
}

void Seat::deliver_hello(const model::Answer& answer) {
    usage_.startup_ns = std::max(usage_.startup_ns, answer.took.count());
    read(answer);
    if (reply_.has("unsupported") && reply_.flag("unsupported").value_or(true)) {
        throw Declined(
            Reason::bad_reply,
            std::string(declining) + printable(reply_.text("unsupported").value_or("no reason given"), 200));
    }
    lanes_offered_ = reply_.count("lanes").value_or(0);
    wants_board_ = reply_.flag("board").value_or(true);
    request_state_.add(wants_board_ ? 0 : 1);
    greeted_ = true;
}

void Seat::begin_game(const games::Referee& referee, int seat) {
    referee.write_new_game(seat, outbox_);
    game_time_left_ = milliseconds(terms_.game_ms.value_or(0));
    game_time_shared_ = {};
}

nanoseconds Seat::request_move(games::Referee& referee) {
    games::RequestOptions options{.board = wants_board_};
    if (terms_.game_ms) {
        options.time_left_ms = time_left_ms();
    }
    const nanoseconds move_limit =
        terms_.is_timed ? milliseconds(terms_.move_ms) * referee.turn().clock_factor : untimed;
    // In a lane it is given only the time that it would surely have had alone.
    const nanoseconds game_limit = std::max(game_time_left_ - game_time_shared_, nanoseconds::zero());
    game_clock_binds_ = terms_.game_ms && game_limit < move_limit;
    referee.write_request(options, outbox_);
    return game_clock_binds_ ? game_limit : move_limit;
}

void Seat::deliver_move(games::Referee& referee, const model::Answer& answer) {
    usage_.add_move(answer.took.count());
    const std::int64_t told_ms = time_left_ms();
    game_time_left_ -= answer.took;
    game_time_shared_ += answer.shared;
    if (terms_.game_ms && game_time_left_ < game_time_shared_) {
        game_clock_binds_ = true;
        throw Foul(Reason::timeout, "");
    }
    read(answer);
    referee.take_reply(reply_);
    if (terms_.game_ms) {
        request_state_.add(told_ms - time_left_ms());
    }
}

Foul Seat::explain(const Foul& foul) const {
    if (!greeted_ && dynamic_cast<const Declined*>(&foul) == nullptr) {
        return {foul.reason(), fmt::format("{}{}", at_hello, foul.what())};
    }
    if (greeted_ && game_clock_binds_ && foul.reason() == Reason::timeout) {
        return {Reason::timeout, fmt::format("it used up its {} ms for the game; watch \"time_left_ms\"",
                                             with_commas(*terms_.game_ms))};
    }
    return foul;
}

void Seat::reset() {
    greeted_ = false;
    outbox_.clear();
}

}  // namespace seabattle::matches
