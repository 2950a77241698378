#include <algorithm>
#include <cmath>

#include "bots/placers/placer.hpp"
#include "protocol/fleet_sampler.hpp"
#include "protocol/geometry.hpp"

namespace seabattle::bots {
namespace {

/// Keeps, of a few random fleets, the one that lies farthest from the centre.
class OutskirtsPlacer : public Placer {
public:
    OutskirtsPlacer(const Rules& rules, Random random)
        : rules_(rules), source_(sequential_placer(rules, random)) {}

    Fleet place() override {
        std::vector<Fleet> fleets(8);
        std::ranges::generate(fleets, [&] { return source_->place(); });
        return std::ranges::max(fleets, {}, [&](const Fleet& fleet) { return spread(fleet); });
    }

private:
    /// Small ships count most, as they are found last.
    double spread(const Fleet& fleet) const {
        double sum = 0;
        for (const Ship& ship : fleet.ships) {
            for (const Cell cell : ship.cells) {
                sum += remoteness(rules_, cell) / static_cast<double>(ship.cells.size() * ship.cells.size());
            }
        }
        return sum;
    }

    const Rules& rules_;
    std::unique_ptr<Placer> source_;
};

}  // namespace

std::unique_ptr<Placer> outskirts_placer(const Rules& rules, Random random) {
    return std::make_unique<OutskirtsPlacer>(rules, random);
}

std::unique_ptr<Placer> edge_placer(const Rules& rules, Random random) {
    const bool has_one_cell_ship =
        std::ranges::any_of(rules.fleet, [](const ShipKind& kind) { return kind.size() == 1; });
    return has_one_cell_ship ? perimeter_placer(rules, random) : outskirts_placer(rules, random);
}

}  // namespace seabattle::bots
