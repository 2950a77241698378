// The ways in which an opponent's fleets may lean, as numbers for each term.
#pragma once

#include <array>

#include "bots/priors/fleet_terms.hpp"

namespace seabattle::bots {

namespace leaning {
enum : int {
    // These are logs of weights, so a coefficient of 1 gives that very way to place.
    equilibrium_berth,
    equilibrium_pair,
    repeat,     // The berths seen so far, and hardly any other.
    favourite,  // The same, more mildly.
    turned_repeat,
    turned_favourite,
    // These have a spread of 1 among the berths of a kind.
    first_scaled,
    along_edge = first_scaled,
    remote,
    late,  // How long our recent shots took to reach the berth.
    at_edge,
    next_to_edge,
    upright,
    rightward,
    downward,
    late_last_game,
    favourite_cells,
    last_game_cells,
    of_smallest,  // The first three again, for the smallest ships alone.
    // These count pairs of ships.
    first_pair = of_smallest + 3,
    touching = first_pair,
    cornering,
    one_apart,
    shared_water,
    larger_one_apart,  // Neither is of the smallest size.
    larger_shared_water,
    count,
};
}  // namespace leaning

using Leaning = std::array<double, leaning::count>;

/// Some leanings follow the match: the opponent's past fleets, and our own past shots.
class Leanings {
public:
    /// `terms` must outlive it. `equilibrium` is by term, as logs.
    Leanings(const FleetTerms& terms, std::span<const double> equilibrium);

    /// `shots` are the cells that we fired at in that game, in order.
    void add_game(const Layout& layout, std::span<const int> shots);

    const Leaning& of(int term) const { return by_term_[term]; }

private:
    void add_shots(std::span<const int> shots);
    void add_fleet(const Layout& layout);
    void set_scaled(int leaning, std::span<const double> by_berth);
    void set_from_cells(int leaning, std::span<const double> by_cell);
    bool is_smallest(int kind) const;

    const FleetTerms* terms_;
    std::vector<Leaning> by_term_;
    std::vector<double> seen_;         ///< By berth.
    std::vector<double> seen_turned_;  ///< The same, shared among the images of each berth.
    std::vector<double> lateness_;     ///< By berth.
    std::vector<double> held_;         ///< By cell: how often a ship was on it.
};

}  // namespace seabattle::bots
