// Learns the order in which an opponent searches the board.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "protocol/board.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::bots {

/// By cell, when an opponent would fire at it if it found nothing: from 0, first, to 1.
using SearchOrder = std::vector<double>;

SearchOrder turned_at_random(const Rules& rules, const SearchOrder& order, Random& random);

/// Watches how the opponent searches our water.
class SearchOrders {
public:
    /// `rules` must outlive it.
    explicit SearchOrders(const Rules& rules) : rules_(&rules), water_(rules) {}

    /// Ends the game being watched, and gives its order. Null if there was none, or no search in it.
    const SearchOrder* end_game(Random& random);
    void start_game(const Fleet& fleet);
    void hear(std::span<const Event> events);

    /// Orders in which the opponent may search next: its recent ones, some of them turned, and while there
    /// are few of those, guesses that start from the centre.
    std::vector<SearchOrder> likely(int count, Random& random) const;

private:
    bool is_finishing(Cell cell) const;

    const Rules* rules_;
    std::deque<SearchOrder> past_;  ///< Newest first.
    Fleet fleet_;
    Board water_;
    SearchOrder times_;  ///< When each cell was searched; or else the last time at which it still could be.
    std::vector<std::uint8_t> searched_;
};

}  // namespace seabattle::bots
