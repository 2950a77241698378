#include "bots/shooters/berth_scores.hpp"

namespace seabattle::bots {

void BerthScores::add(const inference::Evidence& evidence, std::span<const double> weights,
                      std::vector<double>& scores) {
    weights_.resize(weights.size());
    for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            weights_[berth] = weights[berth];
            for (const int cell : evidence.berth_index().cells(berth)) {
                scores[cell] += weights[berth];
            }
        }
    }
}

void BerthScores::discount(const inference::Evidence& evidence, int cell, std::vector<double>& scores) {
    for (const int berth : evidence.berth_index().covering(cell)) {
        if (evidence.is_live(berth) && evidence.struck(berth) == 0) {
            // A little stays, so that the last shots of a large salvo still go where ships may be.
            const double lost = 0.95 * weights_[berth];
            weights_[berth] -= lost;
            for (const int other : evidence.berth_index().cells(berth)) {
                scores[other] -= lost;
            }
        }
    }
}

}  // namespace seabattle::bots
