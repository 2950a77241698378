#include "arena/stats/two_way.hpp"

#include <algorithm>
#include <array>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>

namespace seabattle::stats {
namespace {

/// Fits rows and columns in turn, until they rest.
std::vector<double> parts_of(int size, std::span<const TableEntry> entries,
                             const std::vector<double>& weights) {
    std::vector<double> parts(weights.size());
    double moved = 1;
    for (int sweep = 0; sweep < 2'000 && moved > 1e-7; ++sweep) {
        moved = 0;
        for (const bool of_columns : {false, true}) {
            std::vector<double> steps(parts.size());
            for (const TableEntry& entry : entries) {
                const int line = of_columns ? size + entry.column : entry.row;
                steps[line] += (entry.value - parts[entry.row] - parts[size + entry.column]) * entry.weight /
                               weights[line];
            }
            for (std::size_t line = 0; line < parts.size(); ++line) {
                parts[line] += steps[line];
                moved = std::max(moved, std::abs(steps[line]));
            }
        }
    }
    return parts;
}

}  // namespace

TwoWayFit fit_two_way(int size, std::span<const TableEntry> entries) {
    const int lines = 2 * size;
    std::vector<double> weights(lines);
    boost::disjoint_sets_with_storage<> pairings(lines);
    for (const TableEntry& entry : entries) {
        weights[entry.row] += entry.weight;
        weights[size + entry.column] += entry.weight;
        pairings.union_set(entry.row, size + entry.column);
    }
    TwoWayFit fit{parts_of(size, entries, weights), std::vector<int>(lines, -1)};
    std::vector<std::array<double, 2>> sums(lines);
    std::vector<std::array<int, 2>> counts(lines);
    for (int line = 0; line < lines; ++line) {
        if (weights[line] > 0) {
            const int block = fit.blocks[line] = static_cast<int>(pairings.find_set(line));
            sums[block][line / size] += fit.means[line];
            ++counts[block][line / size];
        }
    }
    for (int line = 0; line < lines; ++line) {
        if (const int block = fit.blocks[line]; block >= 0) {
            fit.means[line] += sums[block][1 - line / size] / counts[block][1 - line / size];
        }
    }
    return fit;
}

}  // namespace seabattle::stats
