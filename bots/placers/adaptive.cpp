// Draws each fleet from the equilibrium, tilted toward where the opponent looks last for as long as that
// pays.
#include <algorithm>
#include <numeric>

#include "bots/placers/hiding.hpp"
#include "bots/placers/placer.hpp"
#include "bots/placers/wager.hpp"

namespace seabattle::bots {
namespace {

constexpr int orders_rehearsed = 96;

class AdaptivePlacer : public Placer {
public:
    AdaptivePlacer(const Rules& rules, Random random)
        : rules_(rules), random_(random), hiding_(rules), orders_(rules) {}

    Fleet place() override {
        if (orders_.end_game(random_) != nullptr) {
            if (!audit_) {
                audit_.emplace(rules_, hiding_.equilibrium());
            }
            wager_.settle(audit_->judge(layout_, events_));
        }
        events_.clear();
        const std::vector<SearchOrder> orders = orders_.likely(orders_rehearsed, random_);
        const double tilt = wager_.tilt();
        layout_ = tilt > 0 ? hiding_.tilted(orders, tilt, random_)
                  : audit_ ? hiding_.draw(random_)
                           : hiding_.draw_first(random_);
        Fleet fleet = hiding_.terms().fleet_of(layout_);
        lay_mines_in_the_way(fleet, orders);
        orders_.start_game(fleet);
        return fleet;
    }

    void hear(std::span<const Event> events) override {
        orders_.hear(events);
        events_.insert(events_.end(), events.begin(), events.end());
    }

private:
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
    Random random_;
    Hiding hiding_;
    SearchOrders orders_;
    Wager wager_;
    std::optional<Audit> audit_;  ///< A match of one game needs none.
    Layout layout_;               ///< Of the game in play.
    std::vector<Event> events_;
};

}  // namespace

std::unique_ptr<Placer> adaptive_placer(const Rules& rules, Random random) {
    return std::make_unique<AdaptivePlacer>(rules, random);
}

}  // namespace seabattle::bots
