#include "bots/inference/scan_graph.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>

namespace seabattle::inference {
namespace {

using Blocked = __uint128_t;  // Bit 0 is the node's own cell.

/// The nodes of one cell, numbered in order of arrival, in an open-addressed table.
class ScanLayer {
public:
    std::span<const Blocked> nodes() const { return nodes_; }

    int number(Blocked blocked) {
        if (2 * nodes_.size() >= slots_.size()) {
            slots_.assign(std::max<std::size_t>(64, 4 * slots_.size()), -1);
            for (int node = 0; node < std::ssize(nodes_); ++node) {
                slot_for(nodes_[node]) = node;
            }
        }
        int& slot = slot_for(blocked);
        if (slot < 0) {
            slot = static_cast<int>(nodes_.size());
            nodes_.push_back(blocked);
        }
        return slot;
    }

private:
    int& slot_for(Blocked blocked) {
        constexpr std::uint64_t mix = 0x9e3779b97f4a7c15ULL;
        std::uint64_t hash =
            static_cast<std::uint64_t>(blocked >> 64) * mix + static_cast<std::uint64_t>(blocked);
        for (hash = (hash ^ hash >> 29) * mix >> 32;; ++hash) {
            int& slot = slots_[hash & (slots_.size() - 1)];
            if (slot < 0 || nodes_[slot] == blocked) {
                return slot;
            }
        }
    }

    std::vector<Blocked> nodes_;
    std::vector<int> slots_;
};

class ScanBuilder {
public:
    explicit ScanBuilder(const Evidence& evidence)
        : cell_count_(evidence.rules().cell_count()),
          starts_(cell_count_),
          is_hit_(cell_count_),
          layers_(cell_count_ + 1) {}

    bool find_starts(const Evidence& evidence) {
        const BerthIndex& berth_index = evidence.berth_index();
        std::vector<std::uint8_t> usable(cell_count_);
        for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
            for (const int berth : evidence.live(kind)) {
                const int first = berth_index.cells(berth).front();
                // The ship and the row below it must fit in the bits of a node.
                if (berth_index.cells(berth).back() - first + berth_index.rules().width + 1 >= 128) {
                    return false;
                }
                Start& start = starts_[first].emplace_back(Start{berth});
                for (const int cell : berth_index.cells(berth)) {
                    usable[cell] = 1;
                    start.cells |= Blocked{1} << (cell - first);
                    for (const int beside : berth_index.neighbours(cell)) {
                        start.blocks |= beside > first ? Blocked{1} << (beside - first) : 0;
                    }
                }
                start.blocks |= start.cells;
            }
        }
        // No live berth lies beside a hit that it does not cover, so a hit that is blocked is covered.
        for (int clue = 0; clue < std::ssize(evidence.demands()); ++clue) {
            if (evidence.demands()[clue] > 0) {
                assert(evidence.clue_cell(clue) >= 0);
                usable[evidence.clue_cell(clue)] = is_hit_[evidence.clue_cell(clue)] = 1;
            }
        }
        unusable_.assign(cell_count_ + 1, ~Blocked{0});
        for (int cell = cell_count_ - 1; cell >= 0; --cell) {
            unusable_[cell] = unusable_[cell + 1] << 1 | (usable[cell] != 0 ? 0 : 1);
        }
        return true;
    }

    std::optional<ScanGraph> build(std::size_t most_nodes) {
        layers_[cell_count_].number(~Blocked{0});
        std::vector<int> first_node;
        reach(0, 0);
        edge_cells_.clear();
        for (int cell = 0; cell <= cell_count_; ++cell) {
            first_node.push_back(graph_.node_count());
            for (const Blocked blocked : layers_[cell].nodes()) {
                if (cell < cell_count_) {
                    add_edges(cell, blocked);
                }
                graph_.first_edges.push_back(static_cast<int>(graph_.edges.size()));
                if (graph_.first_edges.size() > most_nodes || graph_.edges.size() > 8 * most_nodes) {
                    return std::nullopt;
                }
            }
            layers_[cell] = {};
        }
        for (std::size_t edge = 0; edge < graph_.edges.size(); ++edge) {
            graph_.edges[edge].to += first_node[edge_cells_[edge]];
        }
        return std::move(graph_);
    }

private:
    struct Start {
        int berth;
        Blocked cells = 0;
        Blocked blocks = 0;
    };

    void add_edges(int cell, Blocked blocked) {
        if (is_hit_[cell] == 0) {
            graph_.edges.push_back({reach(cell, blocked | 1), -1});
        }
        for (const Start& start : starts_[cell]) {
            if ((start.cells & blocked) == 0) {
                graph_.edges.push_back({reach(cell, blocked | start.blocks), start.berth});
            }
        }
    }

    /// The node's number within its cell. Cells that no ship can use count as blocked, which merges many
    /// nodes.
    int reach(int cell, Blocked blocked) {
        while (cell < cell_count_ && ((blocked | unusable_[cell]) & 1) != 0) {
            ++cell;
            blocked >>= 1;
        }
        edge_cells_.push_back(cell);
        return layers_[cell].number(blocked | unusable_[cell]);
    }

    int cell_count_;
    std::vector<std::vector<Start>> starts_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<Blocked> unusable_;
    std::vector<ScanLayer> layers_;
    std::vector<std::uint16_t> edge_cells_;  ///< By edge, the cell of the node that it leads to.
    ScanGraph graph_;
};

}  // namespace

std::optional<ScanGraph> scan_graph(const Evidence& evidence, std::size_t most_nodes) {
    ScanBuilder builder(evidence);
    return builder.find_starts(evidence) ? builder.build(most_nodes) : std::nullopt;
}

}  // namespace seabattle::inference
