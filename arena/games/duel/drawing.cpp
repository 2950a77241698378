#include "arena/games/duel/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace seabattle::games::duel {
namespace {

constexpr int units_in_a_row = 50;

std::string draw_group(int units, const Ids& before, const Ids& after, Style style) {
    std::string rows;
    for (int id = 0; id < units; ++id) {
        if (std::binary_search(after.begin(), after.end(), id)) {
            rows += '#';
        } else {
            rows += std::binary_search(before.begin(), before.end(), id) ? style.paint(Tint::red, "x") : ".";
        }
        if ((id + 1) % units_in_a_row == 0 || id + 1 == units) {
            rows += '\n';
        }
    }
    return rows;
}

}  // namespace

std::vector<std::string> draw_steps(const Rules& rules, const DuelReferee& game,
                                    const std::array<std::string, 2>& names, Style style) {
    std::vector<std::string> frames;
    const Field* before = &game.fields().front();
    for (const Field& field : game.fields()) {
        std::string frame =
            fmt::format("After {} of {} steps, time {:g}  (# alive, x just destroyed, . gone)\n",
                        frames.size(), rules.steps(), static_cast<double>(frames.size()) * rules.step);
        for (const int side : {0, 1}) {
            const int units = rules.sides[side].units;
            frame += fmt::format("{} (side {}): {} of {}\n{}",
                                 style.paint(Tint::bold, names[game.seat_of(side)]), side, field[side].size(),
                                 units, draw_group(units, (*before)[side], field[side], style));
        }
        frames.push_back(std::move(frame));
        before = &field;
    }
    return frames;
}

}  // namespace seabattle::games::duel
