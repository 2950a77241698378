// Rival models of how an opponent places, each with a forecast for its next fleet.
#pragma once

#include <span>
#include <vector>

#include "bots/inference/berth_index.hpp"

namespace seabattle::bots {

/// Guesses at how an opponent places: toward or away from the edges, the centre or our own usual shots; along
/// one axis; or on the same berths or cells as before, turned or not.
class PlacementModels {
public:
    /// `uniform` is, by berth, the chance of one ship of its kind lying there in a uniformly random fleet.
    PlacementModels(const inference::BerthIndex& berth_index, std::vector<double> uniform);

    /// `shots` are the cells that we fired at in that game, in order.
    void add_game(std::span<const int> berths, std::span<const int> shots);

    /// By model and berth, the chance of one ship of its kind lying there next. Model 0 is the uniform one.
    const std::vector<std::vector<double>>& forecasts() const { return forecasts_; }

private:
    void add_leanings(const std::vector<double>& feature);
    void add_repeats(const std::vector<double>& seen, double doubt);
    void add_favourite_cells(const std::vector<double>& seen);
    void add_forecast(std::vector<double> weights);
    void forecast();

    const inference::BerthIndex* berth_index_;
    std::vector<double> uniform_;
    std::vector<std::vector<double>> forecasts_;
    std::size_t fixed_forecasts_ = 0;  ///< Those that do not depend on past games.
    double games_ = 0;
    std::vector<double> seen_;         ///< By berth.
    std::vector<double> seen_turned_;  ///< The same, shared among the images of each berth.
    std::vector<double> lateness_;     ///< By berth: how long our recent shots took to reach it.
};

}  // namespace seabattle::bots
