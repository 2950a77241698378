#include "bots/shooters/posterior_tracker.hpp"

#include <algorithm>

#include "bots/inference/explain_damage.hpp"

namespace seabattle::bots {
namespace {

constexpr long belief_work = 600'000;
constexpr long explaining_work = 200'000;

}  // namespace

PosteriorTracker::PosteriorTracker(const inference::BerthIndex& berth_index, std::size_t exact_berths)
    : exact_berths_(exact_berths), belief_(berth_index) {
    // Belief propagation is at its weakest where neighbouring hits may belong to different ships.
    if (berth_index.rules().touching == Touching::any && !berth_index.rules().blind()) {
        undamaged_.emplace(berth_index, inference::Belief::Damage::set_aside);
    }
}

void PosteriorTracker::start_game() {
    belief_.reset();
    if (undamaged_) {
        undamaged_->reset();
    }
    reports_seen_.reset();
}

std::span<const double> PosteriorTracker::update(const inference::Evidence& evidence,
                                                 std::span<const double> prior) {
    // A scan that overran its bounds is tried again, as the next shot may have made it small enough.
    if (evidence.live_count() <= exact_berths_ &&
        inference::weigh_by_cells(evidence, prior, scan_memory_, ships_)) {
        return ships_;
    }
    const long rounds_affordable = std::max(1L, belief_work / belief_.round_cost(evidence));
    if (undamaged_) {
        undamaged_->update(evidence, prior, rounds_affordable > 1 ? 2 : 1);
        if (inference::explain_damage(evidence, undamaged_->ships(), explaining_work, ships_)) {
            return ships_;
        }
    }
    // A miss moves the belief little, and a hit or a loss a lot.
    const std::size_t reports = evidence.demands().size() + evidence.located().size();
    const long rounds = reports != reports_seen_ ? 8 : (evidence.has_open_clue() ? 4 : 1);
    reports_seen_ = reports;
    belief_.update(evidence, prior, static_cast<int>(std::min(rounds, rounds_affordable)));
    return belief_.ships();
}

}  // namespace seabattle::bots
