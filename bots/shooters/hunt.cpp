#include "bots/shooters/finishing.hpp"
#include "bots/shooters/scoring_shooter.hpp"

namespace seabattle::bots {
namespace {

class HuntShooter : public ScoringShooter {
public:
    using ScoringShooter::ScoringShooter;

private:
    void score(std::vector<double>& scores) override { score_finishing(evidence(), scores); }
};

}  // namespace

std::unique_ptr<Shooter> hunt_shooter(const Rules& rules, Random random) {
    return std::make_unique<HuntShooter>(rules, random);
}

}  // namespace seabattle::bots
