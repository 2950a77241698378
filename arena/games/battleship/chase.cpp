#include "arena/games/battleship/chase.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>

namespace seabattle::games {
namespace {

// Blind fire is as if each cell were shot at a uniform time of its own, from 0 to 1.
constexpr int moments = 16;
constexpr int largest_told_apart = 16;
using ByMoment = std::array<float, moments>;

/// The chance that blind fire has touched a ship of each size, at evenly spaced times.
constexpr std::array<ByMoment, largest_told_apart + 1> touched_by_size = [] {
    std::array<ByMoment, largest_told_apart + 1> table{};
    for (int moment = 0; moment < moments; ++moment) {
        float missed = 1;
        for (ByMoment& of_size : table) {
            of_size[moment] = 1 - missed;
            missed *= (static_cast<float>(moment) + 0.5F) / moments;
        }
    }
    return table;
}();

/// 1 / (n + 1), as dividing was much of the cost of measuring a game.
constexpr auto one_in_more = [] {
    std::array<double, max_board_side * max_board_side + 1> table{};
    for (int cells = 0; cells < std::ssize(table); ++cells) {
        table[cells] = 1.0 / (cells + 1);
    }
    return table;
}();

class Pursuit {
public:
    Pursuit(const Rules& rules, const Fleet& fleet) : places_(rules.cell_count()) {
        ships_.reserve(fleet.ships.size());
        std::vector<std::uint64_t> beside(rules.cell_count());
        const std::span<const Cell> steps = forbidden_neighbours(rules.touching);
        for (const Ship& ship : fleet.ships) {
            const auto number = static_cast<int>(ships_.size());
            for (const Cell cell : ship.cells) {
                places_[rules.index(cell)] = ~number;
                for (const Cell step : steps) {
                    if (const Cell next{cell.x + step.x, cell.y + step.y}; rules.on_board(next)) {
                        beside[rules.index(next)] |= std::uint64_t{1} << number;
                    }
                }
            }
            ships_.push_back({static_cast<int>(ship.cells.size()), static_cast<int>(ship.cells.size())});
        }
        zones_.reserve(3 * ships_.size());
        zones_.emplace_back();
        for (std::size_t cell = 0; cell < places_.size(); ++cell) {
            if (places_[cell] >= 0) {
                auto zone = std::ranges::find(zones_, beside[cell], &Zone::ships);
                zone = zone == zones_.end() ? zones_.insert(zone, {beside[cell]}) : zone;
                ++zone->water;
                places_[cell] = static_cast<int>(zone - zones_.begin());
            }
        }
    }

    void fire(int cell) {
        if (const int place = places_[cell]; place < 0) {
            --ships_[~place].afloat;
        } else {
            --zones_[place].water;
            ++misses_;
        }
    }

    Waypoint waypoint() const {
        double afloat = 0;
        double unaligned = 0;
        ByMoment all_found;
        all_found.fill(1);
        for (const Target& ship : ships_) {
            afloat += ship.afloat;
            unaligned += ship.size > 1 && ship.size - ship.afloat < 2 ? 1 : 0;
            if (ship.afloat == ship.size) {
                std::ranges::transform(all_found, touched_by_size[std::min(ship.size, largest_told_apart)],
                                       all_found.begin(), std::multiplies());
            }
        }
        const double searched = 1 - std::accumulate(all_found.begin(), all_found.end(), 0.0) / moments;
        const double sprayed = afloat / (afloat + 1);
        double water = zones_.front().water;
        double random = water * sprayed;
        double hunter = water * searched;
        for (const Zone& zone : std::span(zones_).subspan(1)) {
            water += zone.water;
            if (zone.water > 0) {
                random += zone.water * chance_before_sinking(zone.ships, 0);
                hunter += zone.water * chance_before_finding(zone.ships);
            }
        }
        const auto fixed = [](double value) { return static_cast<int>(std::lrint(value * Waypoint::unit)); };
        return {
            misses_,
            {fixed(water * sprayed), fixed(random), fixed(hunter), fixed(10 * searched), fixed(unaligned)}};
    }

private:
    struct Target {
        int size = 0;
        int afloat = 0;
    };

    /// The water, not yet fired at, that is too near to just these ships to hold another.
    struct Zone {
        std::uint64_t ships = 0;
        int water = 0;
    };

    /// That blind fire reaches a cell before it sinks any of `ships`, and after it has hit `cells` others.
    double chance_before_sinking(std::uint64_t ships, int cells) const {
        const int afloat = ships_[std::countr_zero(ships)].afloat;
        const std::uint64_t rest = ships & (ships - 1);
        if (afloat == 0) {
            return 0;
        }
        return rest == 0 ? one_in_more[cells] - one_in_more[cells + afloat]
                         : chance_before_sinking(rest, cells) - chance_before_sinking(rest, cells + afloat);
    }

    double chance_before_finding(std::uint64_t ships) const {
        int cells = 0;
        for (; ships != 0; ships &= ships - 1) {
            const Target& ship = ships_[std::countr_zero(ships)];
            if (ship.afloat < ship.size) {
                return 0;
            }
            cells += ship.size;
        }
        return one_in_more[cells];
    }

    std::vector<Target> ships_;
    std::vector<Zone> zones_;  ///< Open water first.
    std::vector<int> places_;  ///< By cell: its zone, or the complement of its ship.
    int misses_ = 0;
};

}  // namespace

std::vector<Waypoint> waypoints(const Rules& rules, const Fleet& fleet, std::span<const int> shots) {
    const std::size_t stride = 1 + rules.cell_count() / 12;
    Pursuit pursuit(rules, fleet);
    std::vector<Waypoint> points;
    points.reserve(2 + shots.size() / stride);
    for (std::size_t shot = 0, next = 0; shot < shots.size(); ++shot) {
        if (shot == next) {
            points.push_back(pursuit.waypoint());
            next += stride;
        }
        pursuit.fire(shots[shot]);
    }
    points.push_back(pursuit.waypoint());
    return points;
}

}  // namespace seabattle::games
