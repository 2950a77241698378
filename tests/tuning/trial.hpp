#pragma once

#include "bots/shooters/endgame.hpp"
#include "bots/shooters/outlook.hpp"
#include "bots/shooters/traits.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"
#include "tests/tuning/luck.hpp"

namespace seabattle::tuning {

struct Trial {
    double shots = 0;  ///< With the endgame replaced by its exact mean under greedy play.
    Luck luck{};
    bots::TraitWeights whims{};  ///< The traits of the shots chosen, less their expected traits.
};

/// Plays the search shooter's middle game, but picks each shot with a chance in proportion to
/// exp(gain / temperature).
class TrialPlayer {
public:
    explicit TrialPlayer(const Rules& rules);

    Trial play(const Fleet& fleet, const bots::TraitWeights& weights, double temperature, Random& random);

private:
    int choose(const bots::TraitWeights& weights, double temperature, Random& random, Trial& trial) const;

    inference::Chart chart_;
    inference::Evidence evidence_;
    std::vector<double> prior_;
    bots::Outlook outlook_;
    bots::ShotTraits traits_;
    bots::Endgame endgame_;
};

}  // namespace seabattle::tuning
