// Keeps the posterior up to date from shot to shot, by the best method that a move can afford.
#pragma once

#include <optional>

#include "bots/inference/belief.hpp"
#include "bots/inference/posterior.hpp"

namespace seabattle::bots {

/// The posterior through one game: each update starts from the last.
class PosteriorTracker {
public:
    /// The cost of an exact posterior doubles with every 30 live berths or so, and is about 4 ms at this
    /// many.
    static constexpr std::size_t usual_exact_berths = 250;

    /// The posterior is exact once at most `exact_berths` are live, and believed before that.
    explicit PosteriorTracker(const inference::BerthIndex& berth_index,
                              std::size_t exact_berths = usual_exact_berths);

    void start_game();

    /// By berth, the expected number of ships on it. `prior` is as for Belief::update.
    std::span<const double> update(const inference::Evidence& evidence, std::span<const double> prior);

private:
    std::size_t exact_berths_;
    inference::Belief belief_;
    std::optional<inference::Belief> undamaged_;
    inference::ScanMemory scan_memory_;
    std::vector<double> ships_;
    std::optional<std::size_t> reports_seen_;
};

}  // namespace seabattle::bots
