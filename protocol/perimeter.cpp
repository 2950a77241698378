#include "protocol/perimeter.hpp"

#include <algorithm>
#include <numeric>

#include "protocol/geometry.hpp"

namespace seabattle {
namespace {

/// The free berth that closes the fewest new cells to other ships, and among those one at an edge.
std::optional<Berth> snuggest_berth(const Berths& berths, int kind, const CellSet& blocked, Random& random) {
    const Rules& rules = berths.rules();
    std::optional<Berth> best;
    int best_cost = 0;
    int ties = 0;
    for (const Berth berth : berths.of_kind(kind)) {
        if (!berths.fits(berth, blocked)) {
            continue;
        }
        CellSet after = blocked;
        berths.block(berth, after);
        const int closed = after.size() * rules.cell_count();
        if (best && closed > best_cost) {
            continue;
        }
        const int cost = closed + static_cast<int>(std::ranges::count_if(
                                      berths.cells(berth), [&](Cell cell) { return !at_edge(rules, cell); }));
        if (!best || cost < best_cost) {
            best_cost = cost;
            ties = 0;
        }
        if (cost == best_cost && random.below(++ties) == 0) {
            best = berth;
        }
    }
    return best;
}

bool pack_along_edges(const Berths& berths, Random& random, std::vector<Berth>& chosen) {
    const std::span<const int> kinds = berths.largest_first();
    const auto size = [&](int kind) { return berths.rules().fleet[kind].size(); };
    const auto is_packed = [&](int kind) { return size(kind) > size(kinds.back()); };
    std::vector<int> order(kinds.size());
    std::iota(order.begin(), order.end(), 0);
    std::span<int> packed(order.data(), std::ranges::count_if(kinds, is_packed));
    random.shuffle(packed);

    chosen.resize(kinds.size());
    CellSet blocked;
    for (const int ship : order) {
        const std::optional<Berth> berth = is_packed(kinds[ship])
                                               ? snuggest_berth(berths, kinds[ship], blocked, random)
                                               : free_berth(berths, kinds[ship], blocked, random);
        if (!berth) {
            return false;
        }
        chosen[ship] = *berth;
        berths.block(*berth, blocked);
    }
    return true;
}

}  // namespace

Fleet perimeter_fleet(const FleetSampler& sampler, Random& random) {
    std::vector<Berth> chosen;
    for (int attempt = 0; attempt < 4; ++attempt) {
        if (pack_along_edges(sampler.berths(), random, chosen)) {
            Fleet fleet = sampler.berths().fleet(chosen);
            lay_mines(sampler.berths().rules(), fleet, random);
            return fleet;
        }
    }
    return sampler.sequential(random);
}

}  // namespace seabattle
