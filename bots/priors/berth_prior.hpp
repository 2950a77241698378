// Folds the weights of pairs of ships into weights of berths, which are all that the posterior takes.
#pragma once

#include "bots/inference/evidence.hpp"
#include "bots/priors/forecaster.hpp"
#include "protocol/random.hpp"

namespace seabattle::bots {

/// A berth's weight counts the ships that are located exactly, and each of the others by its mean.
class BerthPrior {
public:
    /// `terms` must outlive it.
    explicit BerthPrior(const FleetTerms& terms) : terms_(&terms) {}

    void start_game(const Forecast& forecast, Random& random);

    /// By berth, as Belief::update takes it.
    std::span<const double> update(const inference::Evidence& evidence);

private:
    void count_the_hidden(const inference::Evidence& evidence);
    void count_the_wounded(const inference::Evidence& evidence);

    /// A ship that may lie on a berth.
    struct Chance {
        int berth;
        double weight;
        bool counts = true;
    };

    /// The mean weight of the pair, over those of `others` that leave room for `berth`.
    double mean_beside(int berth, std::span<const Chance> others) const;

    const FleetTerms* terms_;
    Weights weights_;
    std::vector<std::uint8_t> is_clash_;  ///< By term.
    bool weighs_pairs_ = false;
    std::size_t located_ = 0;      ///< How many located ships `own_` has counted.
    bool is_counted_ = false;      ///< Whether `crowded_` was made since.
    std::vector<double> own_;      ///< By berth: with its blur and the located ships.
    std::vector<double> crowded_;  ///< The same with the hidden ships.
    std::vector<double> prior_;    ///< The same with the wounded ones.
};

}  // namespace seabattle::bots
