// Draws a fleet with a chance that grows with how long it would have lasted against the opponent's recent
// searches. That is the least predictable strategy that lasts so long, and it moves on when the opponent
// does.
#include <algorithm>
#include <numeric>

#include "bots/inference/arithmetic.hpp"
#include "bots/placers/placer.hpp"
#include "bots/placers/rehearsal.hpp"
#include "protocol/perimeter.hpp"

namespace seabattle::bots {
namespace {

constexpr int orders_rehearsed = 96;
constexpr double final_temperature = 0.1;  // In misses.
constexpr long annealing_work = 3'000'000;

class AdaptivePlacer : public Placer {
public:
    AdaptivePlacer(const Rules& rules, Random random)
        : rules_(rules), sampler_(rules), random_(random), orders_(rules) {}

    Fleet place() override {
        orders_.end_game(random_);
        const std::vector<SearchOrder> orders = orders_.likely(orders_rehearsed, random_);
        // Annealing seldom finds a tight packing by itself, and soon leaves one that does not pay.
        const bool packs = rules_.touching != Touching::any && random_.chance(0.5);
        std::vector<Berth> chosen =
            berths_of(packs ? perimeter_fleet(sampler_, random_) : sampler_.sequential(random_));
        anneal(chosen, orders);
        Fleet fleet = sampler_.berths().fleet(chosen);
        lay_mines_in_the_way(fleet, orders);
        orders_.start_game(fleet);
        return fleet;
    }

    void hear(std::span<const Event> events) override { orders_.hear(events); }

private:
    /// In the order of Berths::largest_first().
    std::vector<Berth> berths_of(Fleet fleet) const {
        const Berths& berths = sampler_.berths();
        std::ranges::stable_sort(fleet.ships, std::greater(),
                                 [](const Ship& ship) { return ship.cells.size(); });
        std::vector<Berth> chosen;
        chosen.reserve(fleet.ships.size());
        for (const Ship& ship : fleet.ships) {
            chosen.push_back(*std::ranges::find_if(berths.of_kind(ship.kind), [&](Berth berth) {
                return berths.first_cell(berth) == ship.cells.front() && berths.cells(berth) == ship.cells;
            }));
        }
        return chosen;
    }

    void anneal(std::vector<Berth>& chosen, std::span<const SearchOrder> orders) {
        const Berths& berths = sampler_.berths();
        Rehearsal rehearsal(berths, orders, chosen.size());
        for (std::size_t ship = 0; ship < chosen.size(); ++ship) {
            rehearsal.move(ship, chosen[ship]);
        }
        double misses = rehearsal.misses();
        const long steps = std::clamp<long>(annealing_work / std::max<long>(1, rehearsal.cost()), 100, 2000);
        for (long step = 0; step < steps; ++step) {
            const std::size_t ship = random_.below(chosen.size());
            CellSet blocked;
            for (std::size_t other = 0; other < chosen.size(); ++other) {
                if (other != ship) {
                    berths.block(chosen[other], blocked);
                }
            }
            const Berth berth = free_berth(berths, berths.largest_first()[ship], blocked, random_).value();
            rehearsal.move(ship, berth);
            const double after = rehearsal.misses();
            const double temperature =
                final_temperature * (2 - static_cast<double>(step) / static_cast<double>(steps));
            if (random_.chance(inference::exp_of((after - misses) / temperature))) {
                chosen[ship] = berth;
                misses = after;
            } else {
                rehearsal.move(ship, chosen[ship]);
            }
        }
    }

    /// On cells that the opponent searches early, and has no reason to skip.
    void lay_mines_in_the_way(Fleet& fleet, std::span<const SearchOrder> orders) {
        std::vector<double> lateness(rules_.cell_count());
        for (int cell = 0; cell < rules_.cell_count() && rules_.mines > 0; ++cell) {
            lateness[cell] = 0.2 * random_.unit();
            for (const SearchOrder& order : orders) {
                lateness[cell] += order[cell] / static_cast<double>(orders.size());
            }
        }
        for (const Ship& ship : fleet.ships) {
            for (const Cell cell : ship.cells) {
                lateness[rules_.index(cell)] += 1000;
                for (const Cell step : forbidden_neighbours(rules_.touching)) {
                    if (const Cell beside{cell.x + step.x, cell.y + step.y}; rules_.on_board(beside)) {
                        lateness[rules_.index(beside)] += 0.1;
                    }
                }
            }
        }
        std::vector<int> cells(lateness.size());
        std::iota(cells.begin(), cells.end(), 0);
        std::ranges::stable_sort(cells, {}, [&](int cell) { return lateness[cell]; });
        for (int mine = 0; mine < rules_.mines; ++mine) {
            fleet.mines.push_back(rules_.cell(cells[mine]));
        }
        std::sort(fleet.mines.begin(), fleet.mines.end());
    }

    const Rules& rules_;
    FleetSampler sampler_;
    Random random_;
    SearchOrders orders_;
};

}  // namespace

std::unique_ptr<Placer> adaptive_placer(const Rules& rules, Random random) {
    return std::make_unique<AdaptivePlacer>(rules, random);
}

}  // namespace seabattle::bots
