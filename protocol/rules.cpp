#include "protocol/rules.hpp"

#include <algorithm>

#include "protocol/shape.hpp"
#include "protocol/text.hpp"

namespace seabattle {
namespace {

ShipKind straight(const char* name, int length, int count = 1) {
    return {name, count, line_shape(length)};
}

std::vector<Rules> make_presets() {
    const std::vector<ShipKind> classic{straight("battleship", 4), straight("cruiser", 3, 2),
                                        straight("destroyer", 2, 3), straight("submarine", 1, 4)};
    const std::vector<ShipKind> american{straight("carrier", 5), straight("battleship", 4),
                                         straight("cruiser", 3), straight("submarine", 3),
                                         straight("destroyer", 2)};
    const std::vector<ShipKind> five{straight("carrier", 5), straight("battleship", 4),
                                     straight("cruiser", 3), straight("destroyer", 2),
                                     straight("submarine", 1)};
    const std::vector<ShipKind> carriers{{"carrier", 1, {{0, 0}, {1, 0}, {2, 0}, {1, 1}, {2, 1}, {3, 1}}},
                                         straight("battleship", 4),
                                         straight("cruiser", 3, 2),
                                         straight("destroyer", 2, 2),
                                         straight("submarine", 1, 3)};
    return {
        {.name = "classic", .fleet = classic},
        {.name = "american",
         .fleet = american,
         .touching = Touching::any,
         .turn = TurnOrder::alternate,
         .sunk_report = SunkReport::name},
        {.name = "five-ships", .fleet = five},
        {.name = "salvo",
         .fleet = classic,
         .turn = TurnOrder::alternate,
         .shots = 3,
         .hit_report = HitReport::ship},
        {.name = "volley", .fleet = classic, .turn = TurnOrder::simultaneous, .shots = Rules::shots_afloat},
        {.name = "mines", .fleet = classic, .mines = 3},
        {.name = "carriers", .fleet = carriers},
        {.name = "carriers-mines", .fleet = carriers, .hit_report = HitReport::cell_and_ship, .mines = 3},
    };
}

}  // namespace

int Rules::ship_count() const {
    int total = 0;
    for (const ShipKind& kind : fleet) {
        total += kind.count;
    }
    return total;
}

int Rules::ship_cell_count() const {
    int total = 0;
    for (const ShipKind& kind : fleet) {
        total += kind.count * kind.size();
    }
    return total;
}

int Rules::kind_named(std::string_view ship) const {
    const auto found = std::ranges::find(fleet, ship, &ShipKind::name);
    return found == fleet.end() ? -1 : static_cast<int>(found - fleet.begin());
}

std::span<const Cell> forbidden_neighbours(Touching touching) {
    static constexpr std::array<Cell, 8> edges_then_corners{
        {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const std::size_t count = touching == Touching::none ? 8 : touching == Touching::corners ? 4 : 0;
    return {edges_then_corners.data(), count};
}

const std::vector<Rules>& presets() {
    static const std::vector<Rules> all = make_presets();
    return all;
}

const Rules* find_preset(std::string_view name) {
    const auto found = std::ranges::find(presets(), lower_case(name), &Rules::name);
    return found == presets().end() ? nullptr : &*found;
}

}  // namespace seabattle
