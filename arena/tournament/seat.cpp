#include "arena/tournament/seat.hpp"

#include <fmt/format.h>

#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tournament {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

MatchTerms match_terms(const games::Game& game, const model::Settings& settings, int games) {
    return {json_text(game.hello_rules()), games, settings.startup_ms, settings.move_ms, settings.game_ms};
}

nanoseconds Seat::request_hello(int game) {
    outbox_ =
        fmt::format(R"({{"type":"hello","protocol":{},"seed":{},"games":{},"move_ms":{},"rules":{}}})"
                    "\n",
                    protocol_version, seeds_(game), terms_.games - game, terms_.move_ms, terms_.hello_rules);
    return milliseconds(terms_.startup_ms);
}

void Seat::deliver_hello(const model::Answer& answer) {
    usage_.startup_ns = std::max(usage_.startup_ns, answer.took.count());
    reply_.parse(answer.line);
    if (reply_.has("unsupported") && reply_.flag("unsupported").value_or(true)) {
        throw Declined(
            Reason::bad_reply,
            std::string(declining) + printable(reply_.text("unsupported").value_or("no reason given"), 200));
    }
    wants_board_ = reply_.flag("board").value_or(true);
    greeted_ = true;
}

void Seat::begin_game(const games::Referee& referee, int seat) {
    referee.write_new_game(seat, outbox_);
    game_time_left_ = milliseconds(terms_.game_ms.value_or(0));
}

nanoseconds Seat::request_move(games::Referee& referee) {
    games::RequestOptions options{.board = wants_board_};
    if (terms_.game_ms) {
        options.time_left_ms = std::chrono::floor<milliseconds>(game_time_left_).count();
    }
    const nanoseconds move_limit = milliseconds(terms_.move_ms) * referee.turn().clock_factor;
    game_clock_binds_ = terms_.game_ms && game_time_left_ < move_limit;
    referee.write_request(options, outbox_);
    return game_clock_binds_ ? game_time_left_ : move_limit;
}

void Seat::deliver_move(games::Referee& referee, const model::Answer& answer) {
    usage_.add_move(answer.took.count());
    game_time_left_ -= answer.took;
    if (terms_.game_ms && game_time_left_ < nanoseconds::zero()) {
        game_clock_binds_ = true;
        throw Foul(Reason::timeout, "");
    }
    reply_.parse(answer.line);
    referee.take_reply(reply_);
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

}  // namespace seabattle::tournament
