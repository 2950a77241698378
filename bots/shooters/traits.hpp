// What makes a shot good besides its chance to hit: which ship it may find, what a hit would cost to finish,
// whether a miss would be wasted, and how it fits a pattern that is sure to find the smallest ship.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::bots {

namespace trait {
// Most are sums of the chances of berths. An unwounded ship has a rank, from 0 for the smallest size to 3.
enum : int {
    hit = 0,  // One for each rank.
    hit_wounded = hit + 4,
    sinks_wounded,
    beside_smallest,  // The cell lies next to such a ship.
    beside_larger,
    beside_wounded,
    open_water,                   // Chance times open cells next to the ship, for each rank.
    mean_rival = open_water + 4,  // Chance times the mean chance of the ship's other cells, for each rank.
    best_rival = mean_rival + 4,  // The same with their best chance, for any rank.
    open_ends,   // Chance times the open cells in line with the ship, which finishing it may waste shots on.
    rich_water,  // Chance times the chances of the cells next to the ship, for the smallest rank and the
                 // others.
    best_follow_up = rich_water + 2,  // The chance that this cell and its likeliest neighbour hold one ship.
    second_follow_up,
    other_follow_ups,
    chance_squared,
    wounded_squared,
    wounded_by_beside,
    chance_by_beside,
    in_all_covers,
    in_no_cover,
    on_lattice_of_two,
    on_lattice_of_three,
    open_neighbours,
    at_edge,
    progress,  // The chance for each rank, as a share of that rank's best chance on the board.
    own_rival =
        progress + 4,  // Chance times the best such share among the ship's other cells, for each rank.
    hard_to_reach = own_rival + 4,  // The same for how far that share is from 1, squared; as for rich_water.
    beside_open_water = hard_to_reach + 2,  // The cell lies in the open water of a ship; as for rich_water.
    open_neighbours_squared = beside_open_water + 2,
    open_sides,
    count,
};
}  // namespace trait

/// The weights change with the state of the game: 1; how many of the smallest ships, and of the others, are
/// still unwounded, each on a scale that rises fastest near none; their product; whether a ship is wounded;
/// and the open water, alone and times the smallest ships.
inline constexpr int phase_count = 7;

using Traits = std::array<double, trait::count>;
using Phase = std::array<double, phase_count>;

/// Each trait's gain, in shots saved, for each term of the phase.
using TraitWeights = std::array<Traits, phase_count>;

class ShotTraits {
public:
    explicit ShotTraits(const inference::BerthIndex& berth_index);

    /// `ships` is the posterior by berth.
    void update(const inference::Evidence& evidence, std::span<const double> ships);

    /// The cells whose chance is not far below the best; or one cell, if it is a certain hit.
    std::span<const int> candidates() const { return candidates_; }

    /// By cell, the chance of a hit; 0 for a cell that is spent.
    std::span<const double> chances() const { return chances_; }

    /// The cells next to a berth.
    std::span<const int> outline(int berth) const { return outlines_[berth]; }

    const Traits& of(int cell) const { return traits_[cell]; }
    const Phase& phase() const { return phase_; }

    /// The weights for the present phase.
    Traits blend(const TraitWeights& weights) const;

private:
    void find_chances(const inference::Evidence& evidence, std::span<const double> ships);
    void add_berth(const inference::Evidence& evidence, int berth, double ships);
    void add_cell(int cell);
    void add_patterns(const inference::Evidence& evidence);
    void add_lattice(int spacing, std::span<const double> chances, int trait);

    const inference::BerthIndex* berth_index_;
    std::vector<int> ranks_;     ///< By kind.
    inference::Lists outlines_;  ///< By berth: the cells next to it.
    std::vector<double> chances_;
    std::vector<std::array<double, 2>> links_;  ///< By cell: one ship holds it and the next, across and down.
    std::array<std::vector<double>, 4> progress_;  ///< By rank and cell, as for the trait.
    double best_chance_ = 0;
    std::vector<Traits> traits_;
    std::vector<int> candidates_;
    Phase phase_{};
};

}  // namespace seabattle::bots
