#include "arena/games/duel/referee.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "protocol/messages.hpp"
#include "protocol/text.hpp"

namespace seabattle::games::duel {

DuelReferee::DuelReferee(const Rules& rules, const GameSetup& setup)
    : ChanceReferee(setup), sides_(rules.sides), step_length_(rules.step), steps_(rules.steps()), fields_(1) {
    for (const int side : {0, 1}) {
        Ids& units = fields_[0][side];
        units.resize(sides_[side].units);
        std::iota(units.begin(), units.end(), 0);
    }
}

void DuelReferee::write_request_fields(const RequestOptions& /*options*/, Appender& out) {
    write_field(side_to_aim(), out.flush());
}

void DuelReferee::write_game_over_fields(int seat, std::string& out) {
    write_field(side_of(seat), out);
    out += R"(,"events":[],"opponent":null)";
}

void DuelReferee::write_field(int side, std::string& out) const {
    const auto append_id = [&](int id) { append_number(out, id); };
    fmt::format_to(std::back_inserter(out), R"(,"side":{},"step":{},"units":)", side, step());
    append_list(out, fields_.back()[side], append_id);
    out += R"(,"enemies":)";
    append_list(out, fields_.back()[1 - side], append_id);
}

void DuelReferee::play_stored(ByteReader& reader) {
    Ids targets(fields_.back()[side_to_aim()].size());
    std::ranges::generate(targets, [&] { return reader.number_below(max_units); });
    aim(std::move(targets));
}

void DuelReferee::aim(Ids targets) {
    const Ids& units = fields_.back()[side_to_aim()];
    const Ids& enemies = fields_.back()[1 - side_to_aim()];
    if (targets.size() != units.size()) {
        throw Foul(Reason::bad_move, fmt::format("{} for {}; give one target for each of \"units\"",
                                                 counted(std::ssize(targets), "target"),
                                                 counted(std::ssize(units), "living unit")));
    }
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (!std::binary_search(enemies.begin(), enemies.end(), targets[i])) {
            throw Foul(
                Reason::bad_move,
                fmt::format("unit {} aims at {}, which is not a living enemy; take the ids from \"enemies\"",
                            units[i], targets[i]));
        }
    }
    store_move(targets);
    aims_.push_back(std::move(targets));
    if (side_to_aim() == 0) {
        exchange_fire();
    }
}

Ids DuelReferee::survivors_of_fire_by(int side) {
    // Nobody learns of a shot that fails, so one draw stands for both firing and killing.
    const double lethal = sides_[side].rate * step_length_ * sides_[side].kill;
    std::vector<bool> destroyed(sides_[1 - side].units);
    for (const int target : aims_[aims_.size() - 2 + side]) {
        if (chance().chance(lethal)) {
            destroyed[target] = true;
        }
    }
    Ids survivors = fields_.back()[1 - side];
    std::erase_if(survivors, [&](int id) { return destroyed[id]; });
    return survivors;
}

void DuelReferee::exchange_fire() {
    fields_.push_back({survivors_of_fire_by(1), survivors_of_fire_by(0)});
    const Field& field = fields_.back();
    if (step() == steps_ || field[0].empty() || field[1].empty()) {
        // Surviving shares, over a common denominator.
        const auto share = [&](int side) { return std::ssize(field[side]) * sides_[1 - side].units; };
        finish_by_score({share(side_of(0)), share(side_of(1))});
    }
}

}  // namespace seabattle::games::duel
