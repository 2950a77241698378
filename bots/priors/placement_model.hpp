// One guess at how an opponent places, which it refines fleet by fleet.
#pragma once

#include "bots/priors/leanings.hpp"

namespace seabattle::bots {

/// A fleet seen as one choice for each ship: its berth, among those that the other ships leave it. The
/// chance of that takes no count of whole fleets (Besag's pseudo-likelihood).
struct Choice {
    std::vector<Leaning> berths;
    std::size_t chosen = 0;
};

std::vector<Choice> choices_in(const FleetTerms& terms, const Leanings& leanings, const Layout& layout);

/// A term's weight is exp(coefficients . leanings). The belief about the coefficients is a normal one.
class PlacementModel {
public:
    /// With a `spread` of 0 the model never leaves `guess`. Each fleet's say fades by `memory` a game.
    PlacementModel(const Leaning& guess, double spread, double memory = 0.97);

    const Leaning& coefficients() const { return coefficients_; }

    /// The log of the chance that the model gives to the choices.
    double log_chance(std::span<const Choice> choices) const;

    void learn(std::span<const Choice> choices);

    double weight(const Leaning& term) const;

private:
    using Matrix = std::array<Leaning, leaning::count>;

    std::vector<double> chances(const Choice& choice) const;
    void add_slopes(const Choice& choice, Leaning& slope, Matrix& curvature) const;

    Leaning coefficients_;
    double memory_;
    Leaning least_precision_{};
    Matrix precision_{};
};

}  // namespace seabattle::bots
