// A fleet is a path through a graph. A node is the first undecided cell with the cells blocked ahead of it;
// an edge leaves that cell empty or starts a ship on it. The graph does not say how many ships a path has.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bots/inference/evidence.hpp"

namespace seabattle::inference {

/// Every edge leads to a node of a higher number. Paths start at node 0 and end at the last.
struct ScanGraph {
    struct Edge {
        int to;
        int berth;  ///< -1 leaves the cell empty.
    };

    std::vector<Edge> edges;
    std::vector<int> first_edges{0};

    int node_count() const { return static_cast<int>(first_edges.size()) - 1; }
    std::span<const Edge> edges_of(int node) const {
        return {edges.data() + first_edges[node], edges.data() + first_edges[node + 1]};
    }
};

/// Nothing if it would have more than `most_nodes`, or a ship is too tall. Every open clue must have a cell.
std::optional<ScanGraph> scan_graph(const Evidence& evidence, std::size_t most_nodes);

}  // namespace seabattle::inference
