#include "arena/tournament/match.hpp"

#include <algorithm>
#include <cassert>

namespace seabattle::tournament {

std::array<int, 2> Match::seats_in_order() const {
    return {referee_->setup().first, 1 - referee_->setup().first};
}

Request Match::request() {
    assert(!is_over());
    if (!referee_) {
        referee_ = setup_.referee_for(static_cast<int>(records_.size()));
    }
    if (!begun_) {
        for (const int number : seats_in_order()) {
            if (seats_[number] != nullptr && !is_ready(number)) {
                asked_ = number;
                return {number, seat(number).request_hello(static_cast<int>(records_.size()))};
            }
        }
        begin_game();
    }
    asked_ = referee_->turn().seat;
    return {asked_, seat(asked_).request_move(*referee_)};
}

void Match::deliver(const model::Answer& answer) {
    if (!begun_) {
        seat(asked_).deliver_hello(answer);
        return;
    }
    seat(asked_).deliver_move(*referee_, answer);
    if (referee_->outcome()) {
        end_game("");
    }
}

void Match::forfeit(const Foul& foul, std::string_view offending_line) {
    seat(asked_).reset();
    if (!begun_) {
        begin_game();
    }
    referee_->forfeit(asked_, foul);
    end_game(offending_line.substr(0, max_offending_bytes));
    abandon_if_due();
}

void Match::begin_game() {
    begun_ = true;
    for (const int number : seats_in_order()) {
        if (is_ready(number)) {
            seat(number).begin_game(*referee_, number);
        }
    }
}

void Match::end_game(std::string_view offending_line) {
    for (const int number : seats_in_order()) {
        if (is_ready(number)) {
            seat(number).end_game(*referee_, number);
        }
    }
    records_.push_back(
        {referee_->setup().first, *referee_->outcome(), referee_->record(), std::string(offending_line)});
    referee_.reset();
    begun_ = false;
}

void Match::abandon_if_due() {
    const std::optional<games::Outcome> outcome =
        setup_.abandons ? abandonment_after(records_) : std::nullopt;
    while (outcome && !is_over()) {
        records_.push_back({setup_.referee_for(static_cast<int>(records_.size()))->setup().first, *outcome});
    }
}

std::optional<games::Outcome> abandonment_after(std::span<const games::GameRecord> earlier) {
    const auto is_like_last = [&](const games::GameRecord& game) {
        return is_forfeit(game.outcome.reason) && game.outcome.winner == earlier.back().outcome.winner;
    };
    if (earlier.size() < forfeits_to_abandon ||
        !std::ranges::all_of(earlier.last(forfeits_to_abandon), is_like_last)) {
        return std::nullopt;
    }
    return games::Outcome{earlier.back().outcome.winner, Reason::abandoned,
                          "it forfeited three games running, and so the rest of the match"};
}

}  // namespace seabattle::tournament
