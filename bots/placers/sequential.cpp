#include "bots/placers/placer.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::bots {
namespace {

class SequentialPlacer : public Placer {
public:
    SequentialPlacer(const Rules& rules, Random random) : berths_(rules), random_(random) {}

    Fleet place() override {
        if (!sampler_ && draw_in_turn(berths_, random_, chosen_)) {
            Fleet fleet = berths_.fleet(chosen_);
            lay_mines(berths_.rules(), fleet, random_);
            return fleet;
        }
        if (!sampler_) {
            sampler_.emplace(berths_.rules());
        }
        return sampler_->sequential(random_);
    }

private:
    Berths berths_;
    Random random_;
    std::vector<Berth> chosen_;
    std::optional<FleetSampler> sampler_;  ///< Slow to make, so only for a fleet that proves tight.
};

}  // namespace

std::unique_ptr<Placer> sequential_placer(const Rules& rules, Random random) {
    return std::make_unique<SequentialPlacer>(rules, random);
}

}  // namespace seabattle::bots
