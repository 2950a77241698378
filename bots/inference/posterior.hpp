// How many fleets fit the evidence, and how many of them cover each cell. Mines are not counted.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::inference {

/// Counts are whole numbers, held without rounding, when `exact`; otherwise they are estimates.
struct Posterior {
    bool exact = true;
    double fleets = 0;
    std::vector<double> covering;  ///< By cell.
    std::vector<double> by_berth;  ///< The ships on each live berth, over all the fleets.
    int samples = 0;               ///< Fleets drawn, if not exact. With none, `fleets` of 0 proves nothing.
    double effective_samples = 0;  ///< What they are worth in independent, uniform ones.
};

/// `quick` has about a tenth of the bounds, for going through whole games. Beyond them it gives a Belief,
/// with `fleets` of 1, except in a blind salvo.
enum class Effort { full, quick };

/// Exact where one of the methods below is within its bounds, and otherwise sampled. The work is bounded, and
/// the same evidence always gives the same result.
Posterior infer(const Evidence& evidence, Effort effort = Effort::full);

/// The same without sampling.
std::optional<Posterior> count_exactly(const Evidence& evidence, Effort effort = Effort::full);

// The methods, which give nothing for a position beyond their bounds.

/// Late in a game few fleets are left, however many ships they have.
std::optional<Posterior> count_one_by_one(const Evidence& evidence, long work);

/// Tries every way to explain the damage, and counts the room for the ships that are left, up to five.
std::optional<Posterior> count_by_ships(const Evidence& evidence, long work);

/// Scans the board cell by cell, remembering only the cells blocked ahead and the ships left.
std::optional<Posterior> count_by_cells(const Evidence& evidence, Effort effort = Effort::full);

/// The scan's largest array, which a player keeps from move to move.
class ScanMemory {
public:
    /// Uninitialised, and good until the next call.
    double* room_for(std::size_t count);

private:
    std::unique_ptr<double, void (*)(void*)> counts_{nullptr, std::free};
    std::size_t bytes_ = 0;
};

/// The same scan within milliseconds, for a player, with `prior` as for Belief::update. Sets `ships` to the
/// expected number on each berth, or returns false.
bool weigh_by_cells(const Evidence& evidence, std::span<const double> prior, ScanMemory& memory,
                    std::vector<double>& ships);

/// Sequential importance sampling, for `work` berths tried.
Posterior sample_fleets(const Evidence& evidence, long work);

/// Spreads counts by live berth over the cells, and adds the located ships.
Posterior posterior_from(const Evidence& evidence, double fleets, std::span<const double> by_berth);

}  // namespace seabattle::inference
