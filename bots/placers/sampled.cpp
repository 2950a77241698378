// The placers that are one of the arena's own ways to draw a fleet.
#include "bots/placers/placer.hpp"
#include "protocol/perimeter.hpp"

namespace seabattle::bots {
namespace {

class SampledPlacer : public Placer {
public:
    using Draw = Fleet (*)(const FleetSampler&, Random&);

    SampledPlacer(const Rules& rules, Random random, Draw draw)
        : sampler_(rules), random_(random), draw_(draw) {}

    Fleet place() override { return draw_(sampler_, random_); }

private:
    FleetSampler sampler_;
    Random random_;
    Draw draw_;
};

}  // namespace

std::unique_ptr<Placer> uniform_placer(const Rules& rules, Random random) {
    return std::make_unique<SampledPlacer>(
        rules, random, [](const FleetSampler& sampler, Random& chance) { return sampler.uniform(chance); });
}

std::unique_ptr<Placer> perimeter_placer(const Rules& rules, Random random) {
    return std::make_unique<SampledPlacer>(rules, random, perimeter_fleet);
}

}  // namespace seabattle::bots
