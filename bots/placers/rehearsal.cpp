#include "bots/placers/rehearsal.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace seabattle::bots {
namespace {

// Finishing one ship tends to find another that touches it, which a fixed order does not show.
constexpr double misses_lost_by_a_touch = 1;

void set_bit(std::uint64_t* words, int bit) {
    words[bit / 64] |= 1ULL << (bit % 64);
}

}  // namespace

Rehearsal::Rehearsal(const inference::BerthIndex& berth_index, std::span<const SearchOrder> orders)
    : berth_index_(&berth_index),
      order_count_(orders.size()),
      words_((berth_index.rules().cell_count() + 63) / 64),
      ranks_(berth_index.rules().cell_count() * order_count_),
      ships_(berth_index.rules().ship_count()) {
    std::vector<int> cells(berth_index.rules().cell_count());
    for (std::size_t order = 0; order < order_count_; ++order) {
        std::iota(cells.begin(), cells.end(), 0);
        std::ranges::stable_sort(cells, {}, [&](int cell) { return orders[order][cell]; });
        std::vector<std::uint64_t> fired(words_);
        for (int rank = 0; rank < std::ssize(cells); ++rank) {
            ranks_[cells[rank] * order_count_ + order] = rank;
            fired_.insert(fired_.end(), fired.begin(), fired.end());
            set_bit(fired.data(), cells[rank]);
        }
    }
}

void Rehearsal::place(const Layout& layout) {
    for (std::size_t ship = 0; ship < layout.size(); ++ship) {
        move(ship, layout[ship]);
    }
}

void Rehearsal::move(std::size_t ship, int berth) {
    const Rules& rules = berth_index_->rules();
    Placed& placed = ships_[ship];
    placed.cells.assign(words_, 0);
    placed.around.assign(words_, 0);
    placed.found_at.assign(order_count_, rules.cell_count());
    const auto steps =
        forbidden_neighbours(rules.touching == Touching::any ? Touching::corners : rules.touching);
    for (const int index : berth_index_->cells(berth)) {
        const Cell cell = rules.cell(index);
        set_bit(placed.cells.data(), index);
        for (const Cell step : steps) {
            if (const Cell beside{cell.x + step.x, cell.y + step.y}; rules.on_board(beside)) {
                set_bit(placed.around.data(), rules.index(beside));
            }
        }
        std::transform(placed.found_at.begin(), placed.found_at.end(), &ranks_[index * order_count_],
                       placed.found_at.begin(), [](int a, int b) { return std::min(a, b); });
    }
    for (std::size_t word = 0; word < words_; ++word) {
        placed.around[word] &= ~placed.cells[word];
    }
}

double Rehearsal::misses() const {
    const bool clears_water = berth_index_->rules().touching != Touching::any;
    long misses = 0;
    long touches = 0;
    for (std::size_t word = 0; word < words_; ++word) {
        std::uint64_t held = 0;
        std::uint64_t around = 0;
        for (const Placed& ship : ships_) {
            held |= ship.cells[word];
            around |= ship.around[word];
        }
        touches += std::popcount(held & around);
        for (std::size_t order = 0; order < order_count_; ++order) {
            std::uint64_t skipped = 0;
            int end = 0;
            for (const Placed& ship : ships_) {
                end = std::max(end, ship.found_at[order]);
                skipped |= ship.around[word] & ~fired_before(order, ship.found_at[order])[word];
            }
            misses += std::popcount(fired_before(order, end)[word] & ~held & ~(clears_water ? skipped : 0));
        }
    }
    return static_cast<double>(misses) / static_cast<double>(order_count_) -
           misses_lost_by_a_touch * static_cast<double>(touches);
}

}  // namespace seabattle::bots
