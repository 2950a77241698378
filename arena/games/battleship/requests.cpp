// The half of the referee that writes to the players.
#include "arena/games/battleship/referee.hpp"
#include "protocol/messages.hpp"

namespace seabattle::games {

std::string_view BattleshipReferee::request_type() const {
    return phase_ == Phase::shoot ? "shoot" : phase_ == Phase::place ? "place" : "sacrifice";
}

void BattleshipReferee::write_events(int seat, std::string& out) {
    out += R"(,"events":[)";
    if (!fleet_told_[seat] && waters_[seat].fleet()) {
        fleet_told_[seat] = true;
        out += R"({"event":"fleet",)";
        append_fleet_fields(out, rules_, *waters_[seat].fleet());
        out += "},";
    }
    for (std::size_t& told = events_told_[seat]; told < events_.size(); ++told) {
        append_event(out, rules_, events_[told], seat);
        out += ',';
    }
    if (out.back() == ',') {
        out.pop_back();
    }
    out += ']';
}

void BattleshipReferee::write_request_fields(const RequestOptions& options, std::string& out) {
    if (phase_ == Phase::shoot) {
        out += R"(,"shots":)";
        append_number(out, shots_due());
        write_events(seat_, out);
        if (options.board) {
            out += R"(,"board":)";
            append_board(out, rules_, waters_[1 - seat_].board());
        }
    } else if (phase_ == Phase::sacrifice) {
        write_events(seat_, out);
        const Waters& own = waters_[seat_];
        std::vector<Ship> afloat = own.fleet()->ships;
        std::erase_if(afloat,
                      [&](const Ship& ship) { return !own.is_afloat(own.ship_at(ship.cells.front())); });
        out += R"(,"ships":)";
        append_ships(out, rules_, afloat);
    }
}

void BattleshipReferee::write_game_over_fields(int seat, std::string& out) {
    write_events(seat, out);
    out += R"(,"opponent":)";
    if (const std::optional<Fleet>& fleet = waters_[1 - seat].fleet()) {
        out += '{';
        append_fleet_fields(out, rules_, *fleet);
        out += '}';
    } else {
        out += "null";
    }
}

}  // namespace seabattle::games
