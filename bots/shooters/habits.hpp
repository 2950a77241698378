// Learns a prior on berths from the fleets that an opponent has shown.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bots/inference/belief.hpp"
#include "bots/shooters/placement_models.hpp"
#include "bots/shooters/spacing.hpp"

namespace seabattle::bots {

/// What a match has shown of how the opponent places. Each model is trusted only as far as it foretold the
/// fleets better than the uniform one did, so against uniform fleets the prior stays flat.
class Habits {
public:
    /// `berth_index` must outlive the habits.
    explicit Habits(const inference::BerthIndex& berth_index);

    /// `shots` are the cells that we fired at in that game, in order.
    void learn(const Fleet& fleet, std::span<const int> shots);

    /// Weights by berth, as Belief::update takes them. All are 1 while nothing is learned.
    std::span<const double> prior(const inference::Evidence& evidence);

private:
    void begin();
    void judge(std::span<const int> berths);
    std::vector<double> trust(int kind) const;
    void fit_prior();

    const inference::BerthIndex* berth_index_;
    std::optional<PlacementModels> models_;
    std::optional<Spacing> spacing_;
    std::optional<inference::Belief> belief_;
    std::vector<std::vector<double>> records_;  ///< By kind and model: its odds against the uniform one.
    std::vector<double> prior_;
    std::vector<double> spaced_prior_;
};

}  // namespace seabattle::bots
