// The duel's referee: it asks each side for its targets, and then lands all the shots together.
#pragma once

#include <vector>

#include "arena/games/chance_game.hpp"
#include "arena/games/duel/rules.hpp"

namespace seabattle::games::duel {

/// Units of one side, which are numbered from 0.
using Ids = std::vector<int>;

/// The living units of each side, in rising order.
using Field = std::array<Ids, 2>;

class DuelReferee : public ChanceReferee {
public:
    DuelReferee(const Rules& rules, const GameSetup& setup);

    Turn turn() const override { return {.seat = seat_of(side_to_aim())}; }

    /// The first mover has side 0.
    int side_of(int seat) const { return seat == setup().first ? 0 : 1; }
    int seat_of(int side) const { return side == 0 ? setup().first : 1 - setup().first; }

    /// At the start, and after each step.
    const std::vector<Field>& fields() const { return fields_; }

    /// The targets of each move; the sides alternate, from side 0.
    const std::vector<Ids>& aims() const { return aims_; }

private:
    std::string_view request_type() const override { return "aim"; }
    void write_request_fields(const RequestOptions& options, Appender& out) override;
    void write_game_over_fields(int seat, std::string& out) override;
    void play(const Reply& reply) override { aim(reply.integers("targets")); }
    void play_stored(ByteReader& reader) override;

    int side_to_aim() const { return static_cast<int>(aims_.size() % 2); }
    int step() const { return static_cast<int>(aims_.size() / 2); }
    void write_field(int side, std::string& out) const;
    void aim(Ids targets);
    Ids survivors_of_fire_by(int side);
    void exchange_fire();

    std::array<Side, 2> sides_;
    double step_length_;
    int steps_;
    std::vector<Field> fields_;
    std::vector<Ids> aims_;
};

}  // namespace seabattle::games::duel
