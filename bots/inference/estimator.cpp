#include "bots/inference/estimator.hpp"

#include <cmath>
#include <numeric>

#include "bots/inference/explain_damage.hpp"

namespace seabattle::inference {
namespace {

constexpr long listing_work = 3'000;
constexpr long sharing_work = 100'000;
constexpr long sampling_work = 100'000;
constexpr std::size_t few_berths = 130;
constexpr int undamaged_rounds = 3;
constexpr int believed_rounds = 10;

}  // namespace

Estimator::Estimator(const BerthIndex& berth_index)
    : belief_(berth_index),
      undamaged_(berth_index, Belief::Damage::set_aside),
      uniform_(berth_index.berth_count(), 1) {}

std::optional<Posterior> Estimator::estimate(const Evidence& evidence) {
    const Rules& rules = evidence.rules();
    std::optional<Posterior> found = count_one_by_one(evidence, listing_work);
    if (!found && rules.blind()) {
        found = sample_fleets(evidence, sampling_work);
    }
    if (found || evidence.contradicted()) {
        return found && found->fleets > 0 ? found : std::nullopt;
    }
    bool is_weighed = false;
    if (rules.touching == Touching::any) {
        // Belief propagation is at its weakest where neighbouring hits may belong to different ships.
        undamaged_.reset();
        undamaged_.update(evidence, uniform_, undamaged_rounds);
        is_weighed = explain_damage(evidence, undamaged_.ships(), sharing_work, ships_);
    } else if (evidence.live_count() <= few_berths) {
        is_weighed = weigh_by_cells(evidence, uniform_, scan_memory_, ships_);
    }
    if (!is_weighed) {
        belief_.reset();
        belief_.update(evidence, uniform_, believed_rounds);
    }
    found = posterior_from(evidence, 1, is_weighed ? ships_ : belief_.ships());
    found->exact = false;
    const double cells = std::reduce(found->covering.begin(), found->covering.end());
    return std::abs(cells - rules.ship_cell_count()) < 1 ? found : std::nullopt;
}

}  // namespace seabattle::inference
