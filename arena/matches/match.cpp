#include "arena/matches/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace seabattle::matches {

std::array<int, 2> Match::seats_in_order() const {
    return {referee_->setup().first, 1 - referee_->setup().first};
}

std::optional<int> Match::seat_to_greet() const {
    for (const int number : seats_in_order()) {
        if (seats_[number] != nullptr && !is_ready(number) && !offences_[number]) {
            return number;
        }
    }
    return std::nullopt;
}

Request Match::request() {
    assert(!is_over());
    if (!referee_) {
        referee_ = setup_.referee_for(static_cast<int>(records_.size()));
    }
    if (const std::optional<int> number = begun_ ? std::nullopt : seat_to_greet()) {
        asked_ = *number;
        return {asked_, seat(asked_).request_hello(static_cast<int>(records_.size())), true};
    }
    begin_game();
    const games::Turn turn = referee_->turn();
    asked_ = turn.seat;
    return {asked_, seat(asked_).request_move(*referee_), turn.is_preparation};
}

void Match::deliver(const model::Answer& answer) {
    if (!begun_) {
        seat(asked_).deliver_hello(answer);
        settle_offences();
        return;
    }
    seat(asked_).deliver_move(*referee_, answer);
    if (referee_->outcome()) {
        end_game(*referee_->outcome());
    }
}

void Match::forfeit(const Foul& foul, const model::Traces& traces) {
    seat(asked_).reset();
    offences_[asked_] = {foul, {traces.line.substr(0, max_offending_bytes), traces.stderr_tail}};
    settle_offences();
}

void Match::settle_offences() {
    // No game is won by a bot that has not said hello itself.
    if ((!offences_[0] && !offences_[1]) || seat_to_greet()) {
        return;
    }
    const std::array<std::optional<Offence>, 2> offences = std::exchange(offences_, {});
    if (offences[0] && offences[1]) {
        const auto [first, second] = seats_in_order();
        end_game({std::nullopt, Reason::no_show,
                  fmt::format("both failed. The first mover: {}. The other: {}", offences[first]->foul.what(),
                              offences[second]->foul.what())},
                 {.stderr_tail = offences[first]->traces.stderr_tail + offences[second]->traces.stderr_tail});
    } else {
        const int offender = offences[0] ? 0 : 1;
        begin_game();
        referee_->forfeit(offender, offences[offender]->foul);
        end_game(*referee_->outcome(), offences[offender]->traces);
    }
    abandon_if_due();
}

void Match::begin_game() {
    if (std::exchange(begun_, true)) {
        return;
    }
    for (const int number : seats_in_order()) {
        if (is_ready(number)) {
            seat(number).begin_game(*referee_, number);
        }
    }
}

void Match::end_game(const games::Outcome& outcome, model::Traces traces) {
    for (const int number : seats_in_order()) {
        if (is_ready(number)) {
            seat(number).end_game(*referee_, number);
        }
    }
    records_.push_back({referee_->setup().first, outcome, referee_->record(), std::move(traces.line),
                        std::move(traces.stderr_tail)});
    referee_.reset();
    begun_ = false;
}

void Match::abandon_if_due() {
    for (const std::optional<int> winner : {std::optional<int>(), std::optional(0), std::optional(1)}) {
        if (setup_.abandons && allows_abandonment(records_, winner)) {
            const games::Outcome outcome{
                winner, Reason::abandoned,
                winner ? "it forfeited three games running, and so the rest of the match"
                       : "each forfeited three games with none played out between, and so both forfeit the "
                         "rest of the match"};
            while (!is_over()) {
                records_.push_back(
                    {setup_.referee_for(static_cast<int>(records_.size()))->setup().first, outcome});
            }
        }
    }
}

bool allows_abandonment(std::span<const games::GameRecord> earlier, std::optional<int> winner) {
    std::array<int, 2> forfeits{};
    for (auto game = earlier.rbegin(); game != earlier.rend() && is_forfeit(game->outcome.reason); ++game) {
        if (winner && !game->outcome.is_forfeit_by(1 - *winner)) {
            return false;
        }
        for (const int seat : {0, 1}) {
            forfeits[seat] += game->outcome.is_forfeit_by(seat) ? 1 : 0;
        }
        if ((winner ? forfeits[1 - *winner] : std::min(forfeits[0], forfeits[1])) == forfeits_to_abandon) {
            return true;
        }
    }
    return false;
}

}  // namespace seabattle::matches
