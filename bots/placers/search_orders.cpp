#include "bots/placers/search_orders.hpp"

#include <algorithm>

#include "protocol/geometry.hpp"

namespace seabattle::bots {
namespace {

constexpr std::size_t games_remembered = 40;

}  // namespace

void SearchOrders::start_game(const Fleet& fleet) {
    fleet_ = fleet;
    water_ = Board(*rules_);
    times_.assign(rules_->cell_count(), 0);
    searched_.assign(rules_->cell_count(), 0);
}

/// A shot next to a wounded ship says nothing of where the opponent looks for one.
bool SearchOrders::is_finishing(Cell cell) const {
    const auto is_hit = [&](Cell part) { return water_.at(part) == mark::hit; };
    const auto is_next_hit = [&](Cell part) {
        return is_hit(part) && std::abs(part.x - cell.x) + std::abs(part.y - cell.y) == 1;
    };
    return std::ranges::any_of(fleet_.ships, [&](const Ship& ship) {
        return std::ranges::any_of(ship.cells, is_next_hit) && !std::ranges::all_of(ship.cells, is_hit);
    });
}

void SearchOrders::hear(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.target() != 0 || times_.empty()) {
            continue;
        }
        if (event.type == EventType::shot && !is_finishing(event.cell)) {
            // Time is the share of the board that is closed, so that it runs alike whatever our fleet was.
            const auto open = static_cast<double>(std::ranges::count(water_.marks(), mark::open));
            for (int cell = 0; cell < rules_->cell_count(); ++cell) {
                if (water_.marks()[cell] == mark::open) {
                    times_[cell] = 1 - open / rules_->cell_count();
                }
            }
            searched_[rules_->index(event.cell)] = water_.at(event.cell) == mark::open ? 1 : 0;
        }
        water_.apply(event);
    }
}

// A cell that was never searched takes a later time from an earlier game, or failing that any later time.
const SearchOrder* SearchOrders::end_game(Random& random) {
    if (std::ranges::count(searched_, 1) == 0) {
        return nullptr;
    }
    for (int cell = 0; cell < rules_->cell_count(); ++cell) {
        if (searched_[cell] != 0) {
            continue;
        }
        double time = 0;
        for (int tries = 0; tries < 3 && past_.size() >= 3 && time <= times_[cell]; ++tries) {
            time = random.pick(past_)[cell];
        }
        times_[cell] = time > times_[cell] ? time : times_[cell] + random.unit() * (1 - times_[cell]);
    }
    past_.push_front(times_);
    past_.resize(std::min(past_.size(), games_remembered));
    searched_.clear();
    times_.clear();
    return &past_.front();
}

SearchOrder turned_at_random(const Rules& rules, const SearchOrder& order, Random& random) {
    const int symmetry = random.below(symmetry_count(rules));
    SearchOrder image(order.size());
    for (int cell = 0; cell < rules.cell_count(); ++cell) {
        image[cell] = order[rules.index(turned(rules, rules.cell(cell), symmetry))];
    }
    return image;
}

std::vector<SearchOrder> SearchOrders::likely(int count, Random& random) const {
    std::vector<SearchOrder> orders;
    for (int made = 0; made < count; ++made) {
        if (random.below(4 * past_.size() + 1) == 0) {
            SearchOrder& guess = orders.emplace_back(rules_->cell_count());
            for (int cell = 0; cell < rules_->cell_count(); ++cell) {
                guess[cell] = 0.9 * random.unit() + 0.05 * remoteness(*rules_, rules_->cell(cell));
            }
            continue;
        }
        const SearchOrder& seen = past_[std::min(random.below(past_.size()), random.below(past_.size()))];
        orders.push_back(made % 2 == 0 ? seen : turned_at_random(*rules_, seen, random));
    }
    return orders;
}

}  // namespace seabattle::bots
