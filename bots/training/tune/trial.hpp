// One training game of the `search` shooter, with some chance in its choices.
#pragma once

#include "arena/analysis/luck.hpp"
#include "bots/shooters/endgame.hpp"
#include "bots/shooters/posterior_tracker.hpp"
#include "bots/shooters/shooter.hpp"
#include "bots/shooters/traits.hpp"
#include "bots/training/tune/luck.hpp"
#include "protocol/fleet.hpp"
#include "protocol/random.hpp"

namespace seabattle::training {

struct Trial {
    double shots = 0;  ///< With the endgame replaced by its exact mean under greedy play.
    Luck luck{};
    std::vector<float> bench_luck;  ///< As `bench` measures it, which adds what the other ships tell of one.
    bots::TraitWeights whims{};     ///< The traits of the shots chosen, less their expected traits.
};

/// Plays the search shooter's middle game, but picks each shot with a chance in proportion to
/// exp(gain / temperature).
class TrialPlayer : private bots::Shooter {
public:
    explicit TrialPlayer(const Rules& rules);

    Trial play(const Fleet& fleet, const bots::TraitWeights& weights, double temperature, Random& random);

private:
    void start_game() override;
    void hear(std::span<const Event> events) override { evidence_.hear(events); }
    void aim(const Board& board, int count, Cells& shots) override;

    int choose(const bots::TraitWeights& weights, double temperature, Random& random, Trial& trial) const;

    /// The berth of the ship that truly lies on the cell, or -1. It only measures luck, after the choice.
    int berth_at(Cell cell) const;

    struct Game {
        const Fleet& fleet;
        const bots::TraitWeights& weights;
        double temperature;
        Random& random;
        Trial trial;
        std::vector<int> fired;
    };

    std::optional<Game> game_;
    inference::BerthIndex berth_index_;
    analysis::LuckGauge gauge_;
    inference::Evidence evidence_;
    std::vector<double> prior_;
    bots::PosteriorTracker tracker_;
    bots::ShotTraits traits_;
    bots::Endgame endgame_;
};

}  // namespace seabattle::training
