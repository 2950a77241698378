#include "bots/priors/stirring.hpp"

#include <algorithm>

#include "bots/inference/arithmetic.hpp"

namespace seabattle::bots {

Weights weights_from_logs(std::span<const double> logs) {
    Weights weights(logs.size());
    std::ranges::transform(logs, weights.begin(), inference::exp_of);
    return weights;
}

int redraw(const FleetTerms& terms, const Weights& weights, const Layout& layout, std::size_t ship,
           Random& random) {
    const std::vector<int> berths = terms.free_berths(layout, ship);
    if (weights.empty()) {
        return random.pick(berths);
    }
    std::vector<double> sums;
    sums.reserve(berths.size());
    double total = 0;
    for (const int berth : berths) {
        double weight = 1;
        terms.for_each_term(layout, ship, berth, [&](int term) { weight *= weights[term]; });
        sums.push_back(total += weight);
    }
    return berths[std::ranges::lower_bound(sums, random.unit() * total) - sums.begin()];
}

Layout draw(const FleetTerms& terms, const Weights& weights, const FleetSampler& sampler, Random& random) {
    if (weights.empty()) {
        return terms.layout_of(sampler.uniform(random));
    }
    constexpr int sweeps = 30;
    Layout layout = terms.layout_of(sampler.sequential(random));
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t ship = 0; ship < layout.size(); ++ship) {
            layout[ship] = redraw(terms, weights, layout, ship, random);
        }
    }
    return layout;
}

}  // namespace seabattle::bots
