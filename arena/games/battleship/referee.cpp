#include "arena/games/battleship/referee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/support/bytes.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {

BattleshipReferee::BattleshipReferee(const FleetSampler& sampler, const GameSetup& setup)
    : Referee(setup),
      sampler_(sampler),
      rules_(sampler.berths().rules()),
      random_(setup.seed),
      waters_{Waters(rules_, 0), Waters(rules_, 1)},
      seat_(setup.first) {
    events_.reserve(2 * rules_.cell_count());
    packed_moves().reserve(3 * rules_.cell_count());
}

BattleshipReferee::BattleshipReferee(const FleetSampler& sampler, const GameSetup& setup,
                                     std::optional<Fleet> target)
    : BattleshipReferee(sampler, setup) {
    solo_ = true;
    seat_ = 1;
    if (target) {
        accept(*std::move(target));
    }
}

Turn BattleshipReferee::turn() const {
    return {seat_, phase_ == Phase::place ? 5 : 1, phase_ == Phase::place};
}

int BattleshipReferee::shots_due() const {
    const int allowed = rules_.shots == Rules::shots_afloat ? waters_[seat_].ships_afloat() : rules_.shots;
    return std::min(allowed, waters_[1 - seat_].board().cells_left());
}

void BattleshipReferee::play(const Reply& reply) {
    if (phase_ == Phase::shoot) {
        reply.read_cells("shots", asked_);
        shoot(asked_);
    } else if (phase_ == Phase::sacrifice) {
        sacrifice(reply.cell("sacrifice"));
    } else if (reply.text("ships") == "auto") {
        accept(sampler_.uniform(random_));
    } else {
        std::vector<Cells> ships = reply.cell_lists("ships");
        Cells mines;
        if (reply.has("mines")) {
            reply.read_cells("mines", mines);
        }
        place(std::move(ships), std::move(mines));
    }
}

void BattleshipReferee::place(std::vector<Cells> ships, Cells mines) {
    accept(accept_fleet(rules_, std::move(ships), std::move(mines)));
}

void BattleshipReferee::accept(Fleet fleet) {
    for (const Ship& ship : fleet.ships) {
        keep(ship.cells);
    }
    keep(fleet.mines);
    waters_[seat_].place(std::move(fleet));
    seat_ = 1 - seat_;
    phase_ = solo_ || seat_ == setup().first ? Phase::shoot : Phase::place;
}

void BattleshipReferee::check_salvo(std::span<const Cell> salvo) const {
    if (std::ssize(salvo) != shots_due()) {
        throw Foul(Reason::bad_shot, fmt::format("the salvo has {}; the request's \"shots\" asked for {}",
                                                 counted(std::ssize(salvo), "shot"), shots_due()));
    }
    const Board& board = waters_[1 - seat_].board();
    for (auto shot = salvo.begin(); shot != salvo.end(); ++shot) {
        if (!rules_.on_board(*shot)) {
            throw Foul(Reason::bad_shot, "a shot is off the board: " + off_board_text(rules_, *shot));
        }
        if (!board.can_fire_at(*shot)) {
            throw Foul(Reason::bad_shot,
                       fmt::format("{} ([{}, {}]) is marked '{}', as it was {}; fire only at '.' or '-'",
                                   cell_name(*shot), shot->x, shot->y, board.at(*shot),
                                   waters_[1 - seat_].was_fired_at(*shot) ? "already fired at" : "given up"));
        }
        if (std::find(salvo.begin(), shot, *shot) != shot) {
            throw Foul(Reason::bad_shot, fmt::format("{} is twice in one salvo; each shot needs its own cell",
                                                     cell_name(*shot)));
        }
    }
}

void BattleshipReferee::shoot(std::span<const Cell> salvo) {
    check_salvo(salvo);
    keep(salvo);
    if (rules_.turn == TurnOrder::simultaneous && !solo_) {
        if (seat_ == setup().first) {
            held_salvo_.assign(salvo.begin(), salvo.end());
            seat_ = 1 - seat_;
            return;
        }
        waters_[seat_].land(held_salvo_, events_);
    }
    waters_[1 - seat_].land(salvo, events_);
    finish_if_sunk();
    if (!solo_) {
        pass_turn_after_shots();
    }
}

void BattleshipReferee::pass_turn_after_shots() {
    // Mines and extra shots go with single shots only, so the last event is the whole salvo.
    const ShotResult result = events_.back().result;
    if (result == ShotResult::mine) {
        phase_ = Phase::sacrifice;
    } else if (rules_.turn != TurnOrder::until_miss || result == ShotResult::miss) {
        seat_ = 1 - seat_;
    }
}

void BattleshipReferee::sacrifice(Cell cell) {
    Waters& own = waters_[seat_];
    if (!rules_.on_board(cell) || own.ship_at(cell) < 0 || !own.is_afloat(own.ship_at(cell))) {
        throw Foul(
            Reason::bad_sacrifice,
            fmt::format("{} is not a cell of an own ship afloat; choose one from the request's \"ships\"",
                        cell_name(cell)));
    }
    keep({&cell, 1});
    own.give_up(cell, events_);
    finish_if_sunk();
    phase_ = Phase::shoot;
    seat_ = 1 - seat_;
}

void BattleshipReferee::finish_if_sunk() {
    const std::array<bool, 2> sunk{waters_[0].ships_afloat() == 0, waters_[1].ships_afloat() == 0};
    if (sunk[0] || sunk[1]) {
        finish(sunk[0] == sunk[1] ? std::nullopt : std::optional(sunk[0] ? 1 : 0), Reason::fleet_sunk);
    }
}

// A record is cells and nothing else: the referee always knows who moves next, and with how many.
void BattleshipReferee::keep(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        put_number(packed_moves(), rules_.index(cell));
    }
}

void BattleshipReferee::play_record(std::string_view record,
                                    const std::function<void(const Move&)>& after_move) {
    ByteReader reader(record);
    const auto read = [&](int count) -> const Cells& {
        asked_.resize(count);
        for (Cell& cell : asked_) {
            cell = rules_.cell(reader.number_below(rules_.cell_count()));
        }
        return asked_;
    };
    while (!reader.done()) {
        if (outcome()) {
            throw DamagedRecord();
        }
        const Phase phase = phase_;
        const int seat = seat_;
        if (phase == Phase::shoot) {
            shoot(read(shots_due()));
        } else if (phase == Phase::sacrifice) {
            sacrifice(read(1).front());
        } else {
            std::vector<Cells> ships;
            ships.reserve(rules_.ship_count());
            for (const ShipKind& kind : rules_.fleet) {
                std::generate_n(std::back_inserter(ships), kind.count, [&] { return read(kind.size()); });
            }
            place(std::move(ships), read(rules_.mines));
        }
        if (after_move) {
            after_move({phase, seat, asked_});
        }
    }
}

}  // namespace seabattle::games
