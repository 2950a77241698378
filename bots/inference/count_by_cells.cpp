// Each node of the scan graph holds a count for every tally of ships. The paths through an edge are the ways
// to reach it times the ways to finish from it. Doubles hold the counts exactly up to 2^53, and a count that
// is larger can only be multiplied by zero.
#include <sys/mman.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "bots/inference/posterior.hpp"
#include "bots/inference/scan_graph.hpp"

// The widest vectors are chosen at run time. Sanitizers start too late for that.
#if defined(__x86_64__) && !defined(__clang__) && !defined(SEABATTLE_SANITIZED)
#define SEABATTLE_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define SEABATTLE_WIDE
#endif

namespace seabattle::inference {
namespace {

constexpr std::size_t most_tallies = 4096;

struct ScanBounds {
    std::size_t nodes;
    std::size_t counts;
    double total;
};
constexpr ScanBounds for_analysis{600'000, 30'000'000, 0x1.0p53};
constexpr ScanBounds for_a_review{80'000, 5'000'000, 0x1.0p53};
constexpr ScanBounds for_a_move{16'000, 2'000'000, INFINITY};

SEABATTLE_WIDE void add_allowed(const double* allowed, double weight, const double* from,
                                double* __restrict to, std::size_t count) {
    for (std::size_t at = 0; at < count; ++at) {
        to[at] += weight * allowed[at] * from[at];
    }
}

SEABATTLE_WIDE double multiply_allowed(const double* allowed, const double* a, const double* b,
                                       std::size_t count) {
    constexpr std::size_t lanes = 8;  // Separate sums, so that the additions need not wait for each other.
    double sums[lanes]{};
    std::size_t at = 0;
    for (; at + lanes <= count; at += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            sums[lane] += allowed[at + lane] * a[at + lane] * b[at + lane];
        }
    }
    double sum = 0;
    for (; at < count; ++at) {
        sum += allowed[at] * a[at] * b[at];
    }
    for (const double part : sums) {
        sum += part;
    }
    return sum;
}

/// A tally has one digit for each kind: how many of its ships are placed.
class PathCounter {
public:
    PathCounter(const Evidence& evidence, const ScanGraph& graph, std::size_t tallies,
                std::span<const double> prior, ScanMemory& memory)
        : berth_index_(evidence.berth_index()),
          graph_(graph),
          prior_(prior),
          tallies_(tallies),
          finishes_(memory.room_for(graph.node_count() * tallies)) {
        moves_.push_back({0, std::vector<double>(tallies, 1)});
        std::size_t stride = 1;
        moves_.resize(1 + berth_index_.kind_count());
        for (int kind = berth_index_.kind_count() - 1; kind >= 0; --kind) {
            const std::size_t ships = evidence.unlocated(kind);
            Move& move = moves_[1 + kind];
            move.step = stride;
            for (std::size_t tally = 0; tally + stride < tallies; ++tally) {
                move.allowed.push_back(tally / stride % (ships + 1) < ships ? 1 : 0);
            }
            stride *= ships + 1;
        }
    }

    /// The number of fleets.
    double count_backward() {
        for (int node = graph_.node_count() - 1; node >= 0; --node) {
            for (const ScanGraph::Edge edge : graph_.edges_of(std::max(node - 1, 0))) {
                prefetch(finishes(edge.to));
            }
            std::fill_n(finishes(node), tallies_, 0);
            finishes(node)[tallies_ - 1] = node == graph_.node_count() - 1 ? 1 : 0;
            for (const ScanGraph::Edge edge : graph_.edges_of(node)) {
                // So the counts that this node adds up are final.
                assert(edge.to > node);
                const auto& [step, allowed] = move_of(edge);
                add_allowed(allowed.data(), weight_of(edge), finishes(edge.to) + step, finishes(node),
                            allowed.size());
            }
        }
        return finishes(0)[0];
    }

    /// The fleets that use each berth.
    std::vector<double> count_forward() {
        std::vector<double> by_berth(berth_index_.berth_count());
        std::vector<std::vector<double>> arrivals(graph_.node_count());
        arrivals[0].resize(tallies_);
        arrivals[0][0] = 1;
        for (int node = 0; node < graph_.node_count(); ++node) {
            const std::vector<double> here = std::move(arrivals[node]);
            for (const ScanGraph::Edge edge : graph_.edges_of(std::min(node + 1, graph_.node_count() - 1))) {
                prefetch(finishes(edge.to));
                prefetch(arrivals[edge.to].data());
            }
            for (const ScanGraph::Edge edge : graph_.edges_of(node)) {
                const auto& [step, allowed] = move_of(edge);
                arrivals[edge.to].resize(tallies_);
                add_allowed(allowed.data(), weight_of(edge), here.data(), arrivals[edge.to].data() + step,
                            allowed.size());
                if (edge.berth >= 0) {
                    by_berth[edge.berth] +=
                        weight_of(edge) * multiply_allowed(allowed.data(), here.data(),
                                                           finishes(edge.to) + step, allowed.size());
                }
            }
        }
        return by_berth;
    }

private:
    struct Move {
        std::size_t step = 0;         ///< What it adds to the tally.
        std::vector<double> allowed;  ///< By tally: 1 if such a ship is left.
    };

    const Move& move_of(ScanGraph::Edge edge) const {
        return moves_[edge.berth < 0 ? 0 : 1 + berth_index_.kind(edge.berth)];
    }

    double weight_of(ScanGraph::Edge edge) const {
        return edge.berth < 0 || prior_.empty() ? 1 : prior_[edge.berth];
    }

    /// The counts of the next node's edges lie all over a large array, so the time goes on waiting for
    /// memory.
    void prefetch(const double* counts) const {
        for (std::size_t at = 0; counts != nullptr && at < tallies_; at += 8) {
            __builtin_prefetch(counts + at);
        }
    }

    /// By the tally so far, the ways to finish the fleet from a node.
    double* finishes(int node) { return finishes_ + node * tallies_; }

    const BerthIndex& berth_index_;
    const ScanGraph& graph_;
    std::span<const double> prior_;
    std::size_t tallies_;
    std::vector<Move> moves_;
    double* finishes_;
};

struct Paths {
    double total;
    std::vector<double> by_berth;
};

/// An empty `prior` weighs every fleet alike.
std::optional<Paths> count_paths(const Evidence& evidence, std::span<const double> prior, ScanBounds most,
                                 ScanMemory& memory) {
    if (evidence.contradicted() || (evidence.rules().blind() && evidence.has_open_clue())) {
        return std::nullopt;
    }
    std::size_t tallies = 1;
    for (int kind = 0; kind < evidence.berth_index().kind_count() && tallies <= most_tallies; ++kind) {
        tallies *= evidence.unlocated(kind) + 1;
    }
    const std::optional<ScanGraph> graph =
        tallies > most_tallies ? std::nullopt
                               : scan_graph(evidence, std::min(most.nodes, most.counts / tallies));
    if (!graph) {
        return std::nullopt;
    }
    PathCounter counter(evidence, *graph, tallies, prior, memory);
    const double total = counter.count_backward();
    return total < most.total ? std::optional(Paths{total, counter.count_forward()}) : std::nullopt;
}

}  // namespace

// In huge pages if the system has them, as page faults would otherwise be much of a scan's time.
double* ScanMemory::room_for(std::size_t count) {
    constexpr std::size_t huge_page = 2 << 20;
    if (const std::size_t bytes = (count * sizeof(double) / huge_page + 1) * huge_page; bytes > bytes_) {
        counts_.reset();
        counts_.reset(static_cast<double*>(std::aligned_alloc(huge_page, bytes)));
        bytes_ = counts_ ? bytes : 0;
        if (!counts_) {
            throw std::bad_alloc();
        }
        if (bytes > huge_page) {
            madvise(counts_.get(), bytes, MADV_HUGEPAGE);
        }
    }
    return counts_.get();
}

std::optional<Posterior> count_by_cells(const Evidence& evidence, Effort effort) {
    ScanMemory memory;
    const std::optional<Paths> paths =
        count_paths(evidence, {}, effort == Effort::quick ? for_a_review : for_analysis, memory);
    return paths ? std::optional(posterior_from(evidence, paths->total, paths->by_berth)) : std::nullopt;
}

bool weigh_by_cells(const Evidence& evidence, std::span<const double> prior, ScanMemory& memory,
                    std::vector<double>& ships) {
    std::optional<Paths> paths = count_paths(evidence, prior, for_a_move, memory);
    if (!paths || !std::isnormal(paths->total)) {
        return false;
    }
    ships = std::move(paths->by_berth);
    for (double& share : ships) {
        share /= paths->total;
    }
    return true;
}

}  // namespace seabattle::inference
