// Where a shooter gets its prior from.
#pragma once

#include "bots/priors/fleet_terms.hpp"

namespace seabattle::bots {

struct Forecast {
    /// A shooter that trusted its prior to the last digit would always search in one order.
    static constexpr double usual_blur = 0.12;

    Weights weights;
    double blur = usual_blur;  ///< How much chance to add to the log of each berth's weight.
};

/// Foretells the opponent's fleets through one match.
class Forecaster {
public:
    explicit Forecaster(const Rules& rules) : terms_(rules) {}
    virtual ~Forecaster() = default;
    Forecaster(const Forecaster&) = delete;
    Forecaster& operator=(const Forecaster&) = delete;

    const FleetTerms& terms() const { return terms_; }

    /// For the next game.
    virtual Forecast forecast() const = 0;

    /// `shots` are the cells that we fired at in that game, in order.
    virtual void learn(const Layout& /*layout*/, std::span<const int> /*shots*/) {}

private:
    FleetTerms terms_;
};

}  // namespace seabattle::bots
