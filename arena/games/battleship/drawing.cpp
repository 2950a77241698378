#include "arena/games/battleship/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle::games {
namespace {

Tint tint_of(char value) {
    switch (value) {
        case mark::hit:
        case mark::blind:
            return Tint::yellow;
        case mark::ship:
        case mark::mine:
            return Tint::red;
        case mark::miss:
            return Tint::blue;
        case intact_mark:
        case live_mine_mark:
            return Tint::bold;
        default:
            return Tint::dim;
    }
}

std::string turn_text(const Rules& rules) {
    const std::string shots =
        rules.shots == Rules::shots_afloat ? "a shot for each ship afloat" : counted(rules.shots, "shot");
    if (rules.turn == TurnOrder::until_miss) {
        return "a hit earns another shot";
    }
    return shots + (rules.turn == TurnOrder::alternate ? " in turn" : ", both at once");
}

std::string_view touching_text(const Rules& rules) {
    constexpr std::array<std::string_view, 3> texts{"no touching", "corners may touch", "ships may touch"};
    return texts[static_cast<int>(rules.touching)];
}

}  // namespace

std::string revealed_marks(const Rules& rules, const Waters& waters) {
    std::string marks(rules.cell_count(), mark::open);
    for (int index = 0; index < rules.cell_count(); ++index) {
        const Cell cell = rules.cell(index);
        const bool fired = waters.was_fired_at(cell);
        if (const int ship = waters.ship_at(cell); ship >= 0) {
            marks[index] = !waters.is_afloat(ship) ? mark::ship : fired ? mark::hit : intact_mark;
        } else if (waters.has_mine(cell)) {
            marks[index] = fired ? mark::mine : live_mine_mark;
        } else if (fired) {
            marks[index] = mark::miss;
        }
    }
    return marks;
}

std::string draw_board(const Rules& rules, std::string_view marks, Style style,
                       std::span<const Cell> latest) {
    std::string text = "  ";
    for (int x = 0; x < rules.width; ++x) {
        text += fmt::format(" {}", static_cast<char>('A' + x));
    }
    for (int y = 0; y < rules.height; ++y) {
        text += fmt::format("\n{:2}", y + 1);
        for (int x = 0; x < rules.width; ++x) {
            const std::string_view value = marks.substr(rules.index({x, y}), 1);
            text += std::ranges::count(latest, Cell{x, y}) > 0 ? '>' : ' ';
            text += style.paint(tint_of(value.front()), value);
        }
    }
    return text + "\n";
}

std::string describe_event(const Rules& rules, const Event& event) {
    const std::string ship = event.kind < 0 ? "" : " " + rules.fleet[event.kind].name;
    if (event.type == EventType::sacrifice) {
        return fmt::format("gives up{} at {}", ship, cells_name(event.cells));
    }
    if (event.type == EventType::damage) {
        return fmt::format("{}{}", result_name(event.result), ship);
    }
    if (event.result == ShotResult::unknown) {
        return cell_name(event.cell);
    }
    return fmt::format("{} {}{}", cell_name(event.cell), result_name(event.result), ship);
}

std::string summarize_rules(const Rules& rules) {
    return fmt::format("{}x{}, {}{}, {}, {}{}", rules.width, rules.height,
                       counted(rules.ship_count(), "ship"),
                       rules.mines > 0 ? ", " + counted(rules.mines, "mine") : "", touching_text(rules),
                       turn_text(rules), rules.blind() ? ", blind" : "");
}

std::vector<std::string> explain_rules(const Rules& rules) {
    constexpr std::array<const char*, 3> touching{"Ships may not touch, not even at a corner.",
                                                  "Ships may touch at a corner, but not along a side.",
                                                  "Ships may touch, but not overlap."};
    constexpr std::array<const char*, 3> hits{
        "You are told whether each shot hits or misses.",
        "You are told whether each shot hits or misses, and which ship it hits.",
        "You are told which ships your salvo hit, but not which of its shots hit them."};
    const std::string shots = rules.shots == Rules::shots_afloat
                                  ? "one shot for each of their own ships afloat"
                                  : counted(rules.shots, "shot");
    std::vector<std::string> sentences{
        fmt::format("Each player hides {} on a board of {} by {} cells, and whoever first sinks the other's "
                    "fleet wins.",
                    counted(rules.ship_count(), "ship"), rules.width, rules.height),
        touching[static_cast<int>(rules.touching)],
        rules.turn == TurnOrder::until_miss ? "The players take turns, and whoever hits fires again."
        : rules.turn == TurnOrder::alternate
            ? fmt::format("The players take turns, each with {}.", shots)
            : fmt::format("Both players fire at once, each with {}, so a game can be drawn.", shots),
        hits[static_cast<int>(rules.hit_report)],
        fmt::format("A ship sinks once all its cells are hit, and you are told its name{}.",
                    rules.sunk_report == SunkReport::cells ? " and where it lay" : ", but not where it lay")};
    if (rules.mines > 0) {
        sentences.push_back(fmt::format(
            "Each player also lays {}, on any cells without a ship. Whoever fires at a mine gives up a ship.",
            counted(rules.mines, "mine")));
    }
    return sentences;
}

std::string describe_rules(const Rules& rules, const Fleet& example, bool uniform) {
    constexpr std::array<std::string_view, 3> hit_texts{"hit or miss for each shot",
                                                        "hit or miss, and the ship's name",
                                                        "the ships hit, but not which shots hit them"};
    std::vector<std::vector<std::string>> rows{{rules.name, fmt::format("{}x{}", rules.width, rules.height)}};
    for (const ShipKind& kind : rules.fleet) {
        rows.push_back({kind.name, fmt::format("{} of {}{}", kind.count, counted(kind.size(), "cell"),
                                               kind.shape == line_shape(kind.size()) ? "" : ", shaped")});
    }
    if (rules.mines > 0) {
        rows.push_back({"Mines", fmt::format("{}; whoever shoots one gives up a ship", rules.mines)});
    }
    rows.push_back({"Touching", std::string(touching_text(rules))});
    rows.push_back({"Turn", turn_text(rules)});
    rows.push_back({"Told of a hit", std::string(hit_texts[static_cast<int>(rules.hit_report)])});
    rows.push_back({"Told of a sinking", rules.sunk_report == SunkReport::cells ? "the ship's name and cells"
                                                                                : "the ship's name"});
    rows.push_back(
        {"Automatic fleets", uniform ? "uniform" : "legal but not uniform: the fleet is too tight"});
    Waters waters(rules, 0);
    waters.place(example);
    return side_by_side(draw_board(rules, revealed_marks(rules, waters), {}), format_table(rows, "l"));
}

}  // namespace seabattle::games
