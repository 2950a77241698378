// Each sample explains the clues one ship at a time, then places the other ships, choosing among the berths
// that fit as the belief suggests. Dividing by the chance of those choices makes the counts unbiased.
#include <algorithm>
#include <cmath>

#include "bots/inference/belief.hpp"
#include "bots/inference/partial_fleet.hpp"
#include "bots/inference/posterior.hpp"
#include "protocol/random.hpp"

namespace seabattle::inference {
namespace {

class FleetDraw {
public:
    explicit FleetDraw(const Evidence& evidence)
        : fleet_(evidence), guide_(evidence.berth_index().berth_count()) {
        Belief belief(evidence.berth_index());
        belief.update(evidence, std::vector<double>(guide_.size(), 1),
                      static_cast<int>(std::clamp(20'000'000 / belief.round_cost(evidence), 2L, 12L)));
        for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
            for (const int berth : evidence.live(kind)) {
                // The floor keeps a berth that the belief slights from getting an enormous weight.
                guide_[berth] = belief.ships()[berth] + 0.1 / static_cast<double>(evidence.live(kind).size());
            }
        }
    }

    /// The weight of a new fleet, or 0 at a dead end.
    double draw(long& work) {
        while (!fleet_.berths().empty()) {
            fleet_.pop();
        }
        double weight = 1;
        // Any of a clue's ships, or of a kind's, might have come first; each order gets a share of the fleet.
        for (int clue = fleet_.open_clue(); clue >= 0 && weight > 0; clue = fleet_.open_clue()) {
            const double demand = fleet_.demand(clue);
            weight *= place_one_of(fleet_.suppliers(clue), work);
            weight *= (demand - fleet_.demand(clue)) / demand;
        }
        for (int kind = fleet_.open_kind(); kind >= 0 && weight > 0; kind = fleet_.open_kind()) {
            weight /= fleet_.left(kind);
            weight *= place_one_of(fleet_.evidence().live(kind), work);
        }
        return weight;
    }

    std::span<const int> berths() const { return fleet_.berths(); }

private:
    /// One over the chance of the choice, or 0 if nothing fits.
    double place_one_of(std::span<const int> berths, long& work) {
        work -= std::ssize(berths) + 8;
        fitting_.clear();
        sums_.clear();
        double sum = 0;
        for (const int berth : berths) {
            if (fleet_.fits(berth)) {
                fitting_.push_back(berth);
                sums_.push_back(sum += guide_[berth]);
            }
        }
        if (fitting_.empty()) {
            return 0;
        }
        const int berth = fitting_[std::ranges::lower_bound(sums_, random_.unit() * sum) - sums_.begin()];
        fleet_.push(berth);
        return sum / guide_[berth];
    }

    PartialFleet fleet_;
    std::vector<double> guide_;
    std::vector<int> fitting_;
    std::vector<double> sums_;
    Random random_{1};
};

}  // namespace

Posterior sample_fleets(const Evidence& evidence, long work) {
    FleetDraw sampler(evidence);
    std::vector<double> by_berth(evidence.berth_index().berth_count());
    long double total = 0;  // The square of a count of fleets can overflow a double.
    long double squares = 0;
    int tries = 0;
    int samples = 0;
    for (; work > 0; ++tries, --work) {
        const double weight = sampler.draw(work);
        if (weight > 0) {
            ++samples;
            total += weight;
            squares += static_cast<long double>(weight) * weight;
            for (const int berth : sampler.berths()) {
                by_berth[berth] += weight;
            }
        }
    }
    for (double& count : by_berth) {
        count /= tries;
    }
    Posterior posterior = posterior_from(evidence, static_cast<double>(total / tries), by_berth);
    posterior.exact = false;
    posterior.samples = samples;
    posterior.effective_samples = samples == 0 ? 0 : static_cast<double>(total * total / squares);
    return posterior;
}

}  // namespace seabattle::inference
