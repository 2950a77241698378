#include "bots/inference/explain_damage.hpp"

#include <algorithm>

#include "bots/inference/partial_fleet.hpp"

namespace seabattle::inference {
namespace {

/// The ships of a kind that explain nothing lie as the odds say, but out of the way of those that do.
void spread_undamaged(const Evidence& evidence, int kind, std::span<const double> odds,
                      std::span<const double> taken, std::vector<double>& ships) {
    double left = evidence.unlocated(kind);
    double total = 1e-100;
    for (const int berth : evidence.live(kind)) {
        if (evidence.struck(berth) > 0) {
            left -= ships[berth];
            continue;
        }
        double in_the_way = 0;
        for (const int cell : evidence.berth_index().cells(berth)) {
            in_the_way = std::max(in_the_way, taken[cell]);
        }
        total += ships[berth] = odds[berth] * std::max(1 - in_the_way, 1e-9);
    }
    for (const int berth : evidence.live(kind)) {
        ships[berth] *= evidence.struck(berth) == 0 ? std::max(left, 0.0) / total : 1;
    }
}

}  // namespace

bool explain_damage(const Evidence& evidence, std::span<const double> odds, long work,
                    std::vector<double>& ships) {
    const BerthIndex& berth_index = evidence.berth_index();
    ships.assign(odds.size(), 0);
    double total = 0;
    std::vector<int> left(berth_index.kind_count());
    const bool finished = for_each_explanation(evidence, work, [&](const PartialFleet& fleet) {
        for (const int berth : fleet.berths()) {
            left[berth_index.kind(berth)] = evidence.unlocated(berth_index.kind(berth));
        }
        // The odds are for any of a kind's ships, so each one that is used leaves the next fewer to be.
        double weight = 1;
        for (const int berth : fleet.berths()) {
            const int kind = berth_index.kind(berth);
            weight =
                std::clamp(weight * odds[berth] * left[kind]-- / evidence.unlocated(kind), 1e-200, 1e200);
        }
        total += weight;
        for (const int berth : fleet.berths()) {
            ships[berth] += weight;
        }
        return true;
    });
    if (!finished || total == 0) {
        return false;
    }
    std::vector<double> taken(berth_index.rules().cell_count());
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            if (evidence.struck(berth) > 0) {
                ships[berth] /= total;
                for (const int cell : berth_index.cells(berth)) {
                    taken[cell] += ships[berth];
                }
            }
        }
    }
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        spread_undamaged(evidence, kind, odds, taken, ships);
    }
    return true;
}

}  // namespace seabattle::inference
