#include "bots/inference/posterior.hpp"

#include <algorithm>

#include "bots/inference/belief.hpp"
#include "bots/inference/partial_fleet.hpp"

namespace seabattle::inference {
namespace {

/// On an open board it is both nearer and far quicker than a small sample.
Posterior believe(const Evidence& evidence) {
    Belief belief(evidence.berth_index());
    belief.update(evidence, std::vector<double>(evidence.berth_index().berth_count(), 1),
                  static_cast<int>(std::clamp(20'000'000 / belief.round_cost(evidence), 4L, 30L)));
    Posterior posterior = posterior_from(evidence, 1, belief.ships());
    posterior.exact = false;
    return posterior;
}

}  // namespace

Posterior posterior_from(const Evidence& evidence, double fleets, std::span<const double> by_berth) {
    const BerthIndex& berth_index = evidence.berth_index();
    Posterior posterior{.fleets = fleets,
                        .covering = std::vector<double>(berth_index.rules().cell_count()),
                        .by_berth = {by_berth.begin(), by_berth.end()}};
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            for (const int cell : berth_index.cells(berth)) {
                posterior.covering[cell] += by_berth[berth];
            }
        }
    }
    // Set, not summed, so that a certain cell has a chance of exactly 1 in an estimate too.
    for (const int berth : evidence.located()) {
        for (const int cell : berth_index.cells(berth)) {
            posterior.covering[cell] = fleets;
        }
    }
    for (int clue = 0; clue < std::ssize(evidence.demands()); ++clue) {
        if (evidence.clue_cell(clue) >= 0) {
            posterior.covering[evidence.clue_cell(clue)] = fleets;
        }
    }
    return posterior;
}

std::optional<Posterior> count_one_by_one(const Evidence& evidence, long work) {
    double fleets = 0;
    std::vector<double> by_berth(evidence.berth_index().berth_count());
    const bool listed = for_each_fleet(evidence, work, [&](std::span<const int> berths) {
        ++fleets;
        for (const int berth : berths) {
            ++by_berth[berth];
        }
        return true;
    });
    return listed ? std::optional(posterior_from(evidence, fleets, by_berth)) : std::nullopt;
}

// Each method is strong where the one before is weak: few fleets, few ships, a narrow front of open cells.
std::optional<Posterior> count_exactly(const Evidence& evidence, Effort effort) {
    const bool is_quick = effort == Effort::quick;
    std::optional<Posterior> counted = count_one_by_one(evidence, 20'000);
    if (!counted) {
        counted = count_by_ships(evidence, is_quick ? 20'000'000 : 150'000'000);
    }
    if (!counted) {
        counted = count_by_cells(evidence, effort);
    }
    if (!counted) {
        counted = count_one_by_one(evidence, is_quick ? 200'000 : 10'000'000);
    }
    return counted;
}

Posterior infer(const Evidence& evidence, Effort effort) {
    const std::optional<Posterior> counted = count_exactly(evidence, effort);
    if (!counted && effort == Effort::quick && !evidence.rules().blind()) {
        return believe(evidence);
    }
    return counted ? *counted : sample_fleets(evidence, effort == Effort::quick ? 8'000'000 : 60'000'000);
}

}  // namespace seabattle::inference
