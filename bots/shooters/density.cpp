#include "bots/inference/density.hpp"

#include "bots/shooters/berth_scores.hpp"
#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

class DensityShooter : public ScoringShooter {
public:
    using ScoringShooter::ScoringShooter;

private:
    void score(std::vector<double>& scores) override {
        density_.update(evidence());
        berth_scores_.add(evidence(), density_.ships(), scores);
    }

    void rescore_after(int cell, std::vector<double>& scores) override {
        berth_scores_.discount(evidence(), cell, scores);
    }

    inference::Density density_;
    BerthScores berth_scores_;
};

}  // namespace

std::unique_ptr<Shooter> density_shooter(const Rules& rules, Random random) {
    return std::make_unique<DensityShooter>(rules, random);
}

}  // namespace seabattle::bots
