// The half of the referee that writes to the players.
#include <utility>

#include "arena/games/battleship/referee.hpp"
#include "protocol/messages.hpp"

namespace seabattle::games {

std::string_view BattleshipReferee::request_type() const {
    constexpr std::array<std::string_view, 3> by_phase{"place", "shoot", "sacrifice"};
    return by_phase[static_cast<int>(phase_)];
}

void BattleshipReferee::write_events(int seat, Appender& out) {
    out << R"(,"events":[)";
    bool is_first = true;
    if (!fleet_told_[seat] && waters_[seat].fleet()) {
        fleet_told_[seat] = true;
        append_fleet_fields((out << R"({"event":"fleet",)").flush(), rules_, *waters_[seat].fleet());
        out << "}";
        is_first = false;
    }
    for (std::size_t& told = events_told_[seat]; told < events_.size(); ++told) {
        if (!std::exchange(is_first, false)) {
            out << ",";
        }
        append_event(out, rules_, events_[told], seat);
    }
    out << "]";
}

void BattleshipReferee::write_request_fields(const RequestOptions& options, Appender& out) {
    if (phase_ == Phase::shoot) {
        out << R"(,"shots":)" << shots_due();
        write_events(seat_, out);
        if (options.board) {
            append_board((out << R"(,"board":)").flush(), rules_, waters_[1 - seat_].board());
        }
    } else if (phase_ == Phase::sacrifice) {
        write_events(seat_, out);
        const Waters& own = waters_[seat_];
        std::vector<Ship> afloat = own.fleet()->ships;
        std::erase_if(afloat,
                      [&](const Ship& ship) { return !own.is_afloat(own.ship_at(ship.cells.front())); });
        append_ships((out << R"(,"ships":)").flush(), rules_, afloat);
    }
}

void BattleshipReferee::write_game_over_fields(int seat, std::string& out) {
    Appender text(out);
    write_events(seat, text);
    (text << R"(,"opponent":)").flush();
    if (const std::optional<Fleet>& fleet = waters_[1 - seat].fleet()) {
        out += '{';
        append_fleet_fields(out, rules_, *fleet);
        out += '}';
    } else {
        out += "null";
    }
}

}  // namespace seabattle::games
