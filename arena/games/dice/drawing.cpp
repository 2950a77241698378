#include "arena/games/dice/drawing.hpp"

#include <fmt/format.h>

#include "protocol/text.hpp"

namespace seabattle::games::dice {
namespace {

std::string draw_face(int pips) {
    const auto pip = [](bool shown) { return shown ? 'o' : ' '; };
    return fmt::format(
        "+-------+\n"
        "| {0}   {1} |\n"
        "| {2} {3} {2} |\n"
        "| {1}   {0} |\n"
        "+-------+\n",
        pip(pips >= 4), pip(pips >= 2), pip(pips == 6), pip(pips % 2 == 1));
}

std::string draw_bets(const Throw& thrown, const std::array<std::string, 2>& names, Style style) {
    std::vector<std::vector<std::string>> rows{{"Bot", "Number", "Stake", "Change", "Points"}};
    for (const int seat : {0, 1}) {
        const int change = thrown.change(seat);
        rows.push_back({names[seat], std::to_string(thrown.bets[seat].number),
                        std::to_string(thrown.bets[seat].stake),
                        style.paint(change > 0 ? Tint::green : Tint::red, fmt::format("{:+}", change)),
                        with_commas(thrown.points[seat])});
    }
    return format_table(rows, "lr", style);
}

}  // namespace

std::vector<std::string> draw_throws(const Rules& rules, const std::vector<Throw>& throws,
                                     const std::array<std::string, 2>& names, Style style) {
    std::vector<std::string> frames{
        fmt::format("{} and {} start with {} each.\n", names[0], names[1], counted(rules.points, "point"))};
    for (const Throw& thrown : throws) {
        frames.push_back(fmt::format("Throw {} of {}: {} + {} = {}\n{}{}", frames.size(), rules.throws,
                                     thrown.dice[0], thrown.dice[1], thrown.sum(),
                                     side_by_side(draw_face(thrown.dice[0]), draw_face(thrown.dice[1]), 2),
                                     draw_bets(thrown, names, style)));
    }
    return frames;
}

}  // namespace seabattle::games::dice
