// Learns how an opponent places from the fleets that it has shown.
#pragma once

#include <optional>

#include "bots/priors/forecaster.hpp"
#include "bots/priors/placement_model.hpp"

namespace seabattle::bots {

/// Starts at the equilibrium. Rival models then gain trust only as far as they foretold each fleet before
/// they saw it, and lose it as soon as they fail to.
class Habits : public Forecaster {
public:
    explicit Habits(const Rules& rules);

    Forecast forecast() const override;
    void learn(const Layout& layout, std::span<const int> shots) override;

private:
    struct Rival {
        PlacementModel model;
        double first_trust;
        double trust = first_trust;
    };

    void begin();
    void judge(std::span<const Choice> choices);

    std::optional<Leanings> leanings_;  ///< Nothing until a fleet is seen.
    std::vector<Rival> rivals_;         ///< The first is the uniform model.
};

}  // namespace seabattle::bots
