#include "arena/tools/analyze/heat_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "arena/analysis/position_file.hpp"
#include "protocol/board.hpp"
#include "protocol/json.hpp"
#include "protocol/text.hpp"

namespace seabattle::tools {
namespace {

Tint tint_of_heat(double share_of_best) {
    constexpr std::array tints{Tint::blue, Tint::blue, Tint::cyan, Tint::cyan, Tint::yellow};
    return share_of_best > 0.95 ? Tint::red : tints[static_cast<int>(share_of_best * tints.size())];
}

std::string heat_text(const analysis::HeatMap& map, int index, double best, Style style) {
    const char seen = map.losses.marks[index];
    const double chance = map.chances[index];
    if (seen != mark::open || chance == 0) {
        const bool ship = seen == mark::hit || seen == mark::ship;
        return style.paint(ship ? Tint::bold : Tint::dim,
                           fmt::format("{:>3}", seen == mark::open ? mark::too_close : seen));
    }
    const long percent = std::clamp(std::lround(100 * chance), 1L, chance < 1 ? 99L : 100L);
    const std::string number = fmt::format("{}{}", chance >= best && percent < 100 ? ">" : "", percent);
    return style.paint(tint_of_heat(chance / best), fmt::format("{:>3}", number));
}

/// The number of fleets as a decimal string; an estimate keeps three significant digits.
std::string fleets_text(const analysis::HeatMap& map) {
    std::string whole = fmt::format("{:.0f}", std::max(map.fleets, 1.0));
    if (map.exact || whole.size() <= 3) {
        return whole;
    }
    const std::string rounded = fmt::format("{:.2e}", map.fleets);
    const int zeros = std::stoi(rounded.substr(rounded.find('e') + 1)) - 2;
    return rounded.front() + rounded.substr(2, 2) + std::string(zeros, '0');
}

/// Such as `cruiser, 2 × boat`.
std::string ships_text(const std::vector<std::string>& ships) {
    std::vector<std::string> parts;
    for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
        if (const auto count = std::ranges::count(ships, *ship); std::ranges::find(ships, *ship) == ship) {
            parts.push_back(count > 1 ? fmt::format("{} × {}", count, *ship) : *ship);
        }
    }
    return parts.empty() ? "none" : printable(fmt::to_string(fmt::join(parts, ", ")));
}

}  // namespace

std::string heat_grid_text(const Rules& rules, const analysis::HeatMap& map, Style style) {
    const double best = map.best ? map.chances[rules.index(*map.best)] : 1;
    const std::string_view gap = rules.width <= 19 ? " " : "";
    std::string text = "  ";
    for (int x = 0; x < rules.width; ++x) {
        text += fmt::format("{}{:>3}", gap, static_cast<char>('A' + x));
    }
    for (int y = 0; y < rules.height; ++y) {
        text += fmt::format("\n{:2}", y + 1);
        for (int x = 0; x < rules.width; ++x) {
            text.append(gap).append(heat_text(map, rules.index({x, y}), best, style));
        }
    }
    text += '\n';
    return text +
           style.paint(Tint::dim, "Chance of a ship, in %.  > likeliest  o miss  x hit  # sunk  - no ship") +
           "\n" +
           (map.losses.sunk.empty() ? ""
                                    : fmt::format("Sunk: {}. Afloat: {}.\n", ships_text(map.losses.sunk),
                                                  ships_text(map.losses.afloat)));
}

std::string heat_map_text(const Rules& rules, const analysis::HeatMap& map, Style style) {
    std::string text = heat_grid_text(rules, map, style);
    if (map.exact) {
        const auto fleets = static_cast<std::int64_t>(map.fleets);
        text += fmt::format("Exactly {} {}.\n", counted(fleets, "fleet"), fleets == 1 ? "fits" : "fit");
    } else if (map.samples == 0) {
        text += "These are estimates.\n";
    } else {
        text += fmt::format("About {:.3g} fleets fit. These are estimates, from {} worth {} independent.\n",
                            map.fleets, counted(map.samples, "sample"),
                            with_commas(std::llround(map.effective_samples)));
    }
    return text + (map.best ? fmt::format("Best shot: {} ({:.1f}%)\n", cell_name(*map.best),
                                          100 * map.chances[rules.index(*map.best)])
                            : "No ship is left to find.\n");
}

Json heat_map_json(const Rules& rules, const analysis::HeatMap& map) {
    Json rows = Json::array();
    for (int y = 0; y < rules.height; ++y) {
        const auto row = map.chances.begin() + rules.index({0, y});
        rows.push_back(std::vector<double>(row, row + rules.width));
    }
    Json json{{"rules", rules.name},
              {"exact", map.exact},
              {"fleets", map.exact || map.samples > 0 ? Json(fleets_text(map)) : Json()}};
    analysis::add_board_fields(json, rules, map.marks, map.losses);
    json["probability"] = std::move(rows);
    json["best"] = or_null(map.best);
    if (!map.exact && map.samples > 0) {
        json["samples"] = map.samples;
        json["effective_samples"] = map.effective_samples;
    }
    return json;
}

}  // namespace seabattle::tools
