#include "bots/priors/fleet_terms.hpp"

#include <algorithm>
#include <array>

#include "protocol/geometry.hpp"
#include "protocol/shape.hpp"

namespace seabattle::bots {
namespace {

constexpr long largest_table = 500'000;
constexpr int reach = 3;

/// A ship in its own corner, and what lies around it.
class Surroundings {
public:
    explicit Surroundings(Cells shape)
        : cells_(std::move(shape)),
          width_(std::ranges::max(cells_, {}, &Cell::x).x + 1),
          height_(cells_.back().y + 1),
          spots_((width_ + 2 * reach) * (height_ + 2 * reach)) {
        for (int y = -reach; y < height_ + reach; ++y) {
            for (int x = -reach; x < width_ + reach; ++x) {
                Spot& spot = spots_[(y + reach) * (width_ + 2 * reach) + x + reach];
                for (const Cell cell : cells_) {
                    const int across = std::abs(cell.x - x);
                    const int down = std::abs(cell.y - y);
                    spot.distance = std::min(spot.distance, std::max(across, down));
                    spot.sides += across + down == 1 ? 1 : 0;
                }
                if (spot.distance == 1) {
                    margin_.push_back({x, y});
                }
            }
        }
    }

    /// To a ship whose corner is `step` away.
    int relation_to(const Surroundings& other, Cell step, Touching touching) const {
        if (step.x >= width_ + reach || step.y >= height_ + reach || step.x + other.width_ <= -reach ||
            step.y + other.height_ <= -reach) {
            return relation::far;
        }
        Spot nearest;
        for (const Cell cell : other.cells_) {
            nearest.distance = std::min(nearest.distance, at(cell, step).distance);
            nearest.sides += at(cell, step).sides;
        }
        if (nearest.distance == 2) {
            const auto shared =
                std::ranges::count_if(other.margin_, [&](Cell cell) { return at(cell, step).distance == 1; });
            return relation::one_apart + std::min<int>(shared, 5) - 1;
        }
        if (nearest.distance > 2) {
            return nearest.distance == reach ? relation::two_apart : relation::far;
        }
        if (nearest.distance == 0 || touching == Touching::none ||
            (nearest.sides > 0 && touching == Touching::corners)) {
            return relation::clash;
        }
        if (nearest.sides == 1) {
            return (width_ > height_) == (other.width_ > other.height_) ? relation::in_line
                                                                        : relation::crosswise;
        }
        return nearest.sides == 0 ? relation::corner : relation::alongside + std::min(nearest.sides, 3) - 2;
    }

private:
    struct Spot {
        int distance = reach + 1;
        int sides = 0;  ///< That it shares with the ship.
    };

    Spot at(Cell cell, Cell step) const {
        const int x = cell.x + step.x + reach;
        const int y = cell.y + step.y + reach;
        const int row = width_ + 2 * reach;
        return x < 0 || y < 0 || x >= row || y >= height_ + 2 * reach ? Spot{} : spots_[y * row + x];
    }

    Cells cells_;
    int width_;
    int height_;
    std::vector<Spot> spots_;
    Cells margin_;
};

}  // namespace

FleetTerms::FleetTerms(const Rules& rules)
    : berth_index_(rules), rows_(berth_count()), columns_(berth_count()) {
    for (int second = 0; second < berth_index_.kind_count(); ++second) {
        for (int first = 0; first <= second; ++first) {
            for (int relation = 0; relation < relation::count; ++relation) {
                pairs_.push_back({first, second, relation});
            }
        }
    }
    std::vector<int> examples;
    for (int berth = 0; berth < berth_count(); ++berth) {
        places_.push_back(berth_index_.place(berth));
        if (berth == 0 || places_[berth].outline != places_[berth - 1].outline) {
            examples.push_back(berth);
        }
    }
    if (std::ssize(examples) * std::ssize(examples) * 4 * rules.cell_count() <= largest_table) {
        tabulate(examples);
    }
}

/// `examples` has the first berth of each outline.
void FleetTerms::tabulate(std::span<const int> examples) {
    const int row = 2 * rules().width - 1;
    const int steps = row * (2 * rules().height - 1);
    const auto outlines = static_cast<int>(examples.size());
    std::vector<Surroundings> ships;
    for (const int berth : examples) {
        ships.emplace_back(normalized(image(berth, 0)));
    }
    table_.clear();
    for (int from = 0; from < outlines; ++from) {
        for (int to = 0; to < outlines; ++to) {
            const int first = berth_index_.kind(examples[std::min(from, to)]);
            const int second = berth_index_.kind(examples[std::max(from, to)]);
            for (int at = 0; at < steps; ++at) {
                const Cell step{at % row - rules().width + 1, at / row - rules().height + 1};
                table_.push_back((second * (second + 1) / 2 + first) * relation::count +
                                 ships[from].relation_to(ships[to], step, rules().touching));
            }
        }
    }
    for (int berth = 0; berth < berth_count(); ++berth) {
        const auto outline =
            static_cast<int>(std::ranges::upper_bound(examples, berth) - examples.begin()) - 1;
        const int corner = places_[berth].y * row + places_[berth].x;
        rows_[berth] = outline * outlines * steps + steps / 2 - corner;
        columns_[berth] = outline * steps + corner;
    }
}

std::vector<int> FleetTerms::free_berths(const Layout& layout, std::size_t ship) const {
    CellSet blocked;
    for (std::size_t other = 0; other < layout.size(); ++other) {
        if (other != ship) {
            berth_index_.berths().block(places_[layout[other]], blocked);
        }
    }
    const int kind = berth_index_.kind(layout[ship]);
    std::vector<int> berths;
    berths.reserve(berth_index_.berths().of_kind(kind).size());
    for (int berth = berth_index_.first_berth(kind); berth < berth_index_.first_berth(kind + 1); ++berth) {
        if (berth_index_.berths().fits(places_[berth], blocked)) {
            berths.push_back(berth);
        }
    }
    return berths;
}

Cells FleetTerms::image(int berth, int symmetry) const {
    Cells cells;
    cells.reserve(berth_index_.cells(berth).size());
    for (const int cell : berth_index_.cells(berth)) {
        cells.push_back(turned(rules(), rules().cell(cell), symmetry));
    }
    std::sort(cells.begin(), cells.end());
    return cells;
}

Layout FleetTerms::layout_of(const Fleet& fleet) const {
    Layout layout;
    for (const Ship& ship : fleet.ships) {
        layout.push_back(berth_index_.find(ship.kind, ship.cells));
    }
    return std::ranges::count(layout, -1) > 0 ? Layout() : layout;
}

Fleet FleetTerms::fleet_of(const Layout& layout) const {
    Fleet fleet;
    for (const int berth : layout) {
        fleet.ships.push_back({berth_index_.kind(berth), image(berth, 0)});
    }
    put_in_order(fleet);
    return fleet;
}

}  // namespace seabattle::bots
