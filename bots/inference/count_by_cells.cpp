// A fleet is a path through a graph. A node is the first undecided cell with the cells blocked ahead of it;
// an edge leaves that cell empty or starts a ship on it. Each node holds a count for every tally of ships,
// and the paths through an edge are the ways to reach it times the ways to finish from it.
#include <algorithm>
#include <cstdint>
#include <unordered_map>

#include "bots/inference/posterior.hpp"

namespace seabattle::inference {
namespace {

using Outline = __uint128_t;  // Bit 0 is the node's own cell.

constexpr std::size_t most_counts = 40'000'000;
constexpr std::size_t most_nodes = 400'000;
constexpr std::size_t most_edges = 4'000'000;
constexpr double largest_exact = 0x1.0p53;

struct OutlineHash {
    std::size_t operator()(Outline outline) const {
        return static_cast<std::uint64_t>(outline) * 0x9e3779b97f4a7c15ULL +
               static_cast<std::uint64_t>(outline >> 64);
    }
};

class CellScan {
public:
    explicit CellScan(const Evidence& evidence)
        : evidence_(evidence), chart_(evidence.chart()), cell_count_(evidence.rules().cell_count()) {}

    std::optional<Posterior> run() {
        if (!number_tallies() || !find_starts() || !build_graph()) {
            return std::nullopt;
        }
        count_backward();
        const double fleets = finishes(0)[0];
        if (fleets >= largest_exact) {
            return std::nullopt;
        }
        return posterior_from(evidence_, fleets, count_forward());
    }

private:
    struct Start {
        int berth;
        Outline cells = 0;
        Outline blocks = 0;
    };
    struct Edge {
        int to;
        int berth;  ///< -1 leaves the cell empty.
    };
    struct Node {
        Outline blocked;
        int first_edge = 0;
        int end_edge = 0;
    };

    /// A tally has one digit for each kind: how many of its ships are placed.
    bool number_tallies() {
        for (int kind = 0; kind < chart_.kind_count(); ++kind) {
            strides_.push_back(tallies_);
            tallies_ *= evidence_.unlocated(kind) + 1;
            if (tallies_ > 4096) {
                return false;
            }
        }
        for (int kind = 0; kind < chart_.kind_count(); ++kind) {
            for (std::size_t tally = 0; tally < tallies_; ++tally) {
                const int placed = static_cast<int>(tally / strides_[kind]) % (evidence_.unlocated(kind) + 1);
                has_one_left_.push_back(placed < evidence_.unlocated(kind) ? 1 : 0);
            }
        }
        return true;
    }

    bool find_starts() {
        usable_.resize(cell_count_);
        is_hit_.resize(cell_count_);
        starts_.resize(cell_count_);
        for (int kind = 0; kind < chart_.kind_count(); ++kind) {
            for (const int berth : evidence_.live(kind)) {
                const int first = chart_.cells(berth).front();
                Start start{berth};
                for (const int cell : chart_.cells(berth)) {
                    if (cell - first + chart_.rules().width + 1 >= 128) {
                        return false;
                    }
                    usable_[cell] = 1;
                    start.cells |= Outline{1} << (cell - first);
                    for (const int beside : chart_.neighbours(cell)) {
                        start.blocks |= beside > first ? Outline{1} << (beside - first) : 0;
                    }
                }
                start.blocks |= start.cells;
                starts_[first].push_back(start);
            }
        }
        // No live berth lies beside a hit that it does not cover, so a hit that is blocked is covered.
        for (int clue = 0; clue < std::ssize(evidence_.demands()); ++clue) {
            if (evidence_.demands()[clue] > 0) {
                usable_[evidence_.clue_cell(clue)] = is_hit_[evidence_.clue_cell(clue)] = 1;
            }
        }
        unusable_.assign(cell_count_ + 1, ~Outline{0});
        for (int cell = cell_count_ - 1; cell >= 0; --cell) {
            unusable_[cell] = unusable_[cell + 1] << 1 | (usable_[cell] != 0 ? 0 : 1);
        }
        return true;
    }

    /// Cells that no ship can use count as blocked, so that outlines which differ only there are one node.
    int node_at(int cell, Outline blocked) {
        while (cell < cell_count_ && ((blocked | unusable_[cell]) & 1) != 0) {
            ++cell;
            blocked >>= 1;
        }
        blocked |= unusable_[cell];
        const auto [entry, added] = numbers_[cell].try_emplace(blocked, static_cast<int>(nodes_.size()));
        if (added) {
            nodes_.push_back({blocked});
            layers_[cell].push_back(entry->second);
        }
        return entry->second;
    }

    bool build_graph() {
        numbers_.resize(cell_count_ + 1);
        layers_.resize(cell_count_ + 1);
        node_at(0, 0);
        for (int cell = 0; cell < cell_count_; ++cell) {
            for (const int node : layers_[cell]) {
                const Outline blocked = nodes_[node].blocked;
                nodes_[node].first_edge = static_cast<int>(edges_.size());
                if (is_hit_[cell] == 0) {
                    edges_.push_back({node_at(cell, blocked | 1), -1});
                }
                for (const Start& start : starts_[cell]) {
                    if ((start.cells & blocked) == 0) {
                        edges_.push_back({node_at(cell, blocked | start.blocks), start.berth});
                    }
                }
                nodes_[node].end_edge = static_cast<int>(edges_.size());
                if (nodes_.size() > std::min(most_nodes, most_counts / tallies_) ||
                    edges_.size() > std::min(most_edges, 10 * most_counts / tallies_)) {
                    return false;
                }
            }
            numbers_[cell] = {};
        }
        return true;
    }

    std::span<const Edge> edges_of(int node) const {
        return {edges_.data() + nodes_[node].first_edge, edges_.data() + nodes_[node].end_edge};
    }

    /// By the tally so far, the ways to finish the fleet from a node.
    double* finishes(int node) { return finishes_.data() + node * tallies_; }

    void count_backward() {
        finishes_.resize(nodes_.size() * tallies_);
        for (const int end : layers_[cell_count_]) {
            finishes(end)[tallies_ - 1] = 1;
        }
        for (int cell = cell_count_ - 1; cell >= 0; --cell) {
            for (const int node : layers_[cell]) {
                for (const Edge edge : edges_of(node)) {
                    carry(edge, finishes(edge.to) + step(edge), finishes(node));
                }
            }
        }
    }

    std::vector<double> count_forward() {
        std::vector<double> by_berth(chart_.berth_count());
        std::vector<std::vector<double>> arrivals(nodes_.size());
        arrivals[0].resize(tallies_);
        arrivals[0][0] = 1;
        for (int cell = 0; cell < cell_count_; ++cell) {
            for (const int node : layers_[cell]) {
                const std::vector<double> here = std::move(arrivals[node]);
                for (const Edge edge : edges_of(node)) {
                    arrivals[edge.to].resize(tallies_);
                    carry(edge, here.data(), arrivals[edge.to].data() + step(edge));
                    if (edge.berth >= 0) {
                        by_berth[edge.berth] += paths_through(edge, here.data());
                    }
                }
            }
        }
        return by_berth;
    }

    std::size_t step(Edge edge) const { return edge.berth < 0 ? 0 : strides_[chart_.kind(edge.berth)]; }
    const double* allowed(Edge edge) const { return &has_one_left_[chart_.kind(edge.berth) * tallies_]; }

    void carry(Edge edge, const double* from, double* to) const {
        const std::size_t count = tallies_ - step(edge);
        if (edge.berth < 0) {
            std::transform(from, from + count, to, to, std::plus());
            return;
        }
        const double* open = allowed(edge);
        for (std::size_t tally = 0; tally < count; ++tally) {
            to[tally] += open[tally] * from[tally];
        }
    }

    double paths_through(Edge edge, const double* arrivals) {
        const double* open = allowed(edge);
        const double* rest = finishes(edge.to) + step(edge);
        const std::size_t count = tallies_ - step(edge);
        std::array<double, 4> sums{};  // Four, so that the additions need not wait for each other.
        std::size_t tally = 0;
        for (; tally + sums.size() <= count; tally += sums.size()) {
            for (std::size_t lane = 0; lane < sums.size(); ++lane) {
                sums[lane] += open[tally + lane] * arrivals[tally + lane] * rest[tally + lane];
            }
        }
        for (; tally < count; ++tally) {
            sums[0] += open[tally] * arrivals[tally] * rest[tally];
        }
        return sums[0] + sums[1] + sums[2] + sums[3];
    }

    const Evidence& evidence_;
    const Chart& chart_;
    int cell_count_;
    std::size_t tallies_ = 1;
    std::vector<std::size_t> strides_;
    std::vector<double> has_one_left_;  ///< By kind and tally.
    std::vector<std::uint8_t> usable_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<Outline> unusable_;
    std::vector<std::vector<Start>> starts_;
    std::vector<std::unordered_map<Outline, int, OutlineHash>> numbers_;
    std::vector<std::vector<int>> layers_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<double> finishes_;
};

}  // namespace

std::optional<Posterior> count_by_cells(const Evidence& evidence) {
    if (evidence.contradicted() || (evidence.rules().blind() && evidence.has_open_clue())) {
        return std::nullopt;
    }
    return CellScan(evidence).run();
}

}  // namespace seabattle::inference
