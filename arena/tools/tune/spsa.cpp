#include "arena/tools/tune/spsa.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::tools {

Probe Spsa::probe(Random& random, std::span<const double> least_reach) const {
    // Wide, as noise hides small differences. The exponents here and below are Spall's.
    const double reach = 0.3 * std::pow(1 + 100.0 * step / steps, -0.101);
    Probe probe;
    for (std::size_t at = 0; at < point.size(); ++at) {
        const int sign = probe.signs.emplace_back(random.chance(0.5) ? 1 : -1);
        const double shift = sign * std::max(reach, least_reach[at]);
        probe.ends[0].push_back(std::clamp(point[at] + shift, 0.0, 1.0));
        probe.ends[1].push_back(std::clamp(point[at] - shift, 0.0, 1.0));
    }
    return probe;
}

void Spsa::climb(std::span<const Probe> probes, std::span<const double> differences) {
    const auto count = static_cast<double>(probes.size());
    const double mean_square =
        std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0) / count;
    squares += (mean_square - squares) / std::min(step + 1, 10);
    const double gain = 1.2 / std::sqrt(std::max(steps, 36)) * std::pow(1 + 10.0 * step / steps, -0.602);
    for (std::size_t at = 0; at < point.size() && squares > 0; ++at) {
        double pull = 0;
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            pull += probes[probe].signs[at] * differences[probe];
        }
        point[at] = std::clamp(point[at] + gain * pull / std::sqrt(count * squares), 0.0, 1.0);
    }
    if (const int averaged = ++step - steps / 2; averaged > 0) {
        mean.resize(point.size());
        for (std::size_t at = 0; at < point.size(); ++at) {
            mean[at] += (point[at] - mean[at]) / averaged;
        }
    }
}

}  // namespace seabattle::tools
