#include "arena/games/dice/referee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/messages.hpp"

namespace seabattle::games::dice {

int payout(Bet bet, int sum) {
    if (bet.number == sum) {
        return 4 * bet.stake;
    }
    const bool same_half = (bet.number < 7 && sum < 7) || (bet.number > 7 && sum > 7);
    return same_half ? bet.stake : -bet.stake;
}

DiceReferee::DiceReferee(const Rules& rules, const GameSetup& setup)
    : ChanceReferee(setup), throws_left_(rules.throws), points_{rules.points, rules.points} {}

void DiceReferee::write_request_fields(const RequestOptions& /*options*/, Appender& out) {
    out << R"(,"throws_left":)" << throws_left_;
    write_news(turn().seat, out.flush());
}

void DiceReferee::write_game_over_fields(int seat, std::string& out) {
    write_news(seat, out);
    out += R"(,"opponent":null)";
}

void DiceReferee::write_news(int seat, std::string& out) {
    const auto end = std::back_inserter(out);
    fmt::format_to(end, R"(,"points":{},"opponent_points":{},"events":)", points_[seat], points_[1 - seat]);
    append_list(out, std::span(throws_).subspan(throws_heard_[seat]), [&](const Throw& thrown) {
        fmt::format_to(end, R"({{"event":"throw","dice":[{},{}],"change":{}}})", thrown.dice[0],
                       thrown.dice[1], thrown.change(seat));
    });
    throws_heard_[seat] = throws_.size();
}

void DiceReferee::play(const Reply& reply) {
    place_bet({reply.integer("number"), reply.integer("stake")});
}

void DiceReferee::play_stored(ByteReader& reader) {
    place_bet({reader.number_below(13), reader.number_below(max_stake + 1)});
}

void DiceReferee::place_bet(Bet bet) {
    if (bet.number < 2 || bet.number > 12) {
        throw Foul(Reason::bad_move, fmt::format("a bet on {}; \"number\" must be from 2 to 12", bet.number));
    }
    const int points = points_[turn().seat];
    if (const int most = std::min(points, max_stake); bet.stake < 1 || bet.stake > most) {
        throw Foul(Reason::bad_move, fmt::format("a stake of {} out of {}; \"stake\" must be from 1 to {}",
                                                 bet.stake, points, most));
    }
    store_move(std::array{bet.number, bet.stake});
    if (first_bet_) {
        throw_dice(bet);
    } else {
        first_bet_ = bet;
    }
}

void DiceReferee::throw_dice(Bet second_bet) {
    Throw thrown{.dice = {1 + chance().below(6), 1 + chance().below(6)}};
    for (const int seat : {0, 1}) {
        thrown.bets[seat] = seat == setup().first ? *first_bet_ : second_bet;
        points_[seat] += thrown.change(seat);
    }
    thrown.points = points_;
    throws_.push_back(thrown);
    first_bet_.reset();
    if (--throws_left_ == 0 || points_[0] == 0 || points_[1] == 0) {
        finish_by_score({points_[0], points_[1]});
    }
}

}  // namespace seabattle::games::dice
