#include "bots/shooters/berth_scores.hpp"
#include "bots/shooters/endgame.hpp"
#include "bots/shooters/posterior_tracker.hpp"
#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

/// The search shooter's posterior without its look-ahead or its learning: the baseline that shows their
/// worth.
class PosteriorShooter : public ScoringShooter {
public:
    PosteriorShooter(const Rules& rules, Random random)
        : ScoringShooter(rules, random), flat_(berth_index().berth_count(), 1), tracker_(berth_index()) {}

    void start_game() override {
        ScoringShooter::start_game();
        tracker_.start_game();
    }

private:
    void score(std::vector<double>& scores) override {
        if (rules().shots == 1 && !rules().blind() &&
            endgame_.list_fleets(evidence(), flat_, Endgame::usual_fleets)) {
            scores[endgame_.likeliest_cell()] = 1;
        } else {
            berth_scores_.add(evidence(), tracker_.update(evidence(), flat_), scores);
        }
    }

    void rescore_after(int cell, std::vector<double>& scores) override {
        berth_scores_.discount(evidence(), cell, scores);
    }

    std::vector<double> flat_;
    PosteriorTracker tracker_;
    BerthScores berth_scores_;
    Endgame endgame_;
};

}  // namespace

std::unique_ptr<Shooter> posterior_shooter(const Rules& rules, Random random) {
    return std::make_unique<PosteriorShooter>(rules, random);
}

}  // namespace seabattle::bots
