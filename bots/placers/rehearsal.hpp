// Estimates how long a fleet would last against an opponent's way of searching.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bots/placers/search_orders.hpp"
#include "bots/priors/fleet_terms.hpp"

namespace seabattle::bots {

/// Plays search orders against a fleet, on bitboards: the searcher fires in order, sinks a ship as soon as it
/// touches it, and then skips the water that the ship clears.
class Rehearsal {
public:
    /// `berth_index` must outlive it.
    Rehearsal(const inference::BerthIndex& berth_index, std::span<const SearchOrder> orders);

    void place(const Layout& layout);
    void move(std::size_t ship, int berth);

    /// The mean number of misses before the last ship is found.
    double misses() const;

    /// The work of misses(), in words of a bitboard.
    long cost() const { return static_cast<long>(order_count_ * ships_.size() * words_); }

private:
    struct Placed {
        std::vector<std::uint64_t> cells;
        std::vector<std::uint64_t>
            around;                 ///< The water that it clears; where ships may touch, that beside it.
        std::vector<int> found_at;  ///< By order.
    };

    const std::uint64_t* fired_before(std::size_t order, int rank) const {
        return &fired_[(order * berth_index_->rules().cell_count() + rank) * words_];
    }

    const inference::BerthIndex* berth_index_;
    std::size_t order_count_;
    std::size_t words_;
    std::vector<int> ranks_;  ///< By cell and order.
    std::vector<std::uint64_t> fired_;
    std::vector<Placed> ships_;
};

}  // namespace seabattle::bots
