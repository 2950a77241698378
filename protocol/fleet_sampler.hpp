// Random legal fleets.
#pragma once

#include <vector>

#include "protocol/berths.hpp"
#include "protocol/random.hpp"

namespace seabattle {

/// Draws legal fleets, mines included, in bounded work. Safe to share between threads.
class FleetSampler {
public:
    /// Throws InputError if the fleet cannot be placed.
    explicit FleetSampler(const Rules& rules);

    /// Uniform over legal fleets, unless the fleet is too tight for that: see is_uniform().
    Fleet uniform(Random& random) const;

    /// Largest ship first, each at a random free berth, starting again when one does not fit.
    Fleet sequential(Random& random) const;

    /// False if uniform() stirs a packed fleet, as independent draws almost never fit.
    bool is_uniform() const { return is_uniform_; }

    const Berths& berths() const { return berths_; }

private:
    bool draw_independently(Random& random, long& work, std::vector<Berth>& chosen) const;
    Fleet stirred(Random& random) const;
    Fleet with_mines(Fleet fleet, Random& random) const;

    Berths berths_;
    std::vector<Berth> example_;
    bool is_uniform_ = true;
};

/// A uniformly random berth among those that fit, if there is one.
std::optional<Berth> free_berth(const Berths& berths, int kind, const CellSet& blocked, Random& random);

/// The berths of FleetSampler::sequential, without the cost of a sampler. False if the fleet is too tight.
bool draw_in_turn(const Berths& berths, Random& random, std::vector<Berth>& chosen);

/// Replaces the fleet's mines with uniformly random ones.
void lay_mines(const Rules& rules, Fleet& fleet, Random& random);

/// Applies a random one of the board's symmetries to the ships and mines.
void turn_at_random(const Rules& rules, Fleet& fleet, Random& random);

}  // namespace seabattle
