// The posterior of one position after another, each within a fraction of a millisecond.
#pragma once

#include "bots/inference/belief.hpp"
#include "bots/inference/posterior.hpp"

namespace seabattle::inference {

/// No result depends on the positions before it.
class Estimator {
public:
    /// `berth_index` must outlive it.
    explicit Estimator(const BerthIndex& berth_index);

    /// With `fleets` of 1 and no `samples`, unless it is counted or sampled. Nothing if it finds no fleet.
    std::optional<Posterior> estimate(const Evidence& evidence);

private:
    Belief belief_;
    Belief undamaged_;
    ScanMemory scan_memory_;
    std::vector<double> uniform_;
    std::vector<double> ships_;
};

}  // namespace seabattle::inference
