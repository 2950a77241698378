// Judges an opponent's search by what the equilibrium's fleets would have made of it.
#pragma once

#include <optional>

#include "bots/inference/belief.hpp"
#include "bots/priors/berth_prior.hpp"
#include "bots/priors/equilibrium.hpp"

namespace seabattle::bots {

/// The figures count only the shots fired with no ship wounded.
struct Verdict {
    /// The covariance, over the berths, between how early this search reached each and how early those before
    /// it did. It is near 0 for an opponent that leaves no good place to hide. Nothing in the first game.
    std::optional<double> habit;

    /// How far the shots' chances fell short of the best on the board, as a share of that.
    double waste = 0;

    /// The ships that those chances should have found, less those found. Its mean is 0 for fleets of the
    /// equilibrium, whoever fires and however soon the game ends.
    double ships_spared = 0;
};

class Audit {
public:
    /// `equilibrium` must outlive it.
    Audit(const Rules& rules, const Weights& equilibrium);

    /// `events` are those of a game in which we, as seat 0, had this layout.
    Verdict judge(const Layout& layout, std::span<const Event> events);

private:
    void judge_shot(int cell, bool is_hit);
    std::optional<double> compare_with_the_past();

    FleetTerms terms_;  ///< Of rules that report everything, so that each shot can be judged alone.
    const Weights* equilibrium_;
    inference::Evidence evidence_;
    BerthPrior prior_;
    inference::Belief belief_;
    int rounds_due_ = 0;
    double chances_ = 0;
    double best_chances_ = 0;
    double hits_ = 0;
    TermClasses classes_;
    // These are by berth.
    std::vector<double> opening_chances_;
    /// Its chance, times how much more each shot threatened it than its kind.
    std::vector<double> exposure_;
    std::vector<double> past_exposure_;  ///< A sum in which old games fade.
    double past_games_ = 0;
};

}  // namespace seabattle::bots
