// Least squares for a table with gaps, in which each value is a row's part plus a column's.
#pragma once

#include <span>
#include <vector>

namespace seabattle::stats {

struct TableEntry {
    int row = 0;
    int column = 0;
    double value = 0;
    double weight = 1;
};

/// Each is indexed by row, and then by the number of rows plus the column.
struct TwoWayFit {
    std::vector<double> means;  ///< A row's value at the mean column of its block, and the other way round.
    std::vector<int> blocks;    ///< Equal for those that entries tie together; -1 with no entry.
};

/// For a table of `size` rows and as many columns.
TwoWayFit fit_two_way(int size, std::span<const TableEntry> entries);

}  // namespace seabattle::stats
