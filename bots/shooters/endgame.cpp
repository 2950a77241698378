#include "bots/shooters/endgame.hpp"

#include <algorithm>
#include <bit>

#include "bots/inference/partial_fleet.hpp"

namespace seabattle::bots {
namespace {

template <typename Visit>
void for_each_bit(__uint128_t mask, Visit visit) {
    for (auto bits = static_cast<std::uint64_t>(mask); bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
    for (auto bits = static_cast<std::uint64_t>(mask >> 64); bits != 0; bits &= bits - 1) {
        visit(64 + std::countr_zero(bits));
    }
}

/// Moves the items that fail `test` to the end, and returns them. clang 14 cannot compile ranges::partition.
template <typename Item, typename Test>
std::span<Item> those_failing(std::span<Item> items, Test test) {
    return {std::partition(items.begin(), items.end(), test), items.end()};
}

/// Whether the ships that no clue can hold in place already make far more than `most` fleets.
bool plainly_too_many(const inference::Evidence& evidence, int most) {
    std::vector<double> choices;
    int pinned = 0;
    for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
        for (int ship = 1; ship <= evidence.afloat(kind); ++ship) {
            choices.push_back(std::max(1.0, static_cast<double>(evidence.live(kind).size()) / ship));
        }
    }
    for (const int demand : evidence.demands()) {
        pinned += demand;
    }
    std::ranges::sort(choices);
    double fleets = 1;
    for (int ship = 0; ship < std::ssize(choices) - pinned; ++ship) {
        fleets *= choices[ship];
    }
    return fleets > 4.0 * most;
}

}  // namespace

bool Endgame::number_cells(const inference::Evidence& evidence) {
    const inference::BerthIndex& berth_index = evidence.berth_index();
    const Rules& rules = evidence.rules();
    std::vector<int> bit_of(rules.cell_count(), -1);
    cells_.clear();
    hulls_.assign(1, {});  // Hull 0 has no cells, and stands for a ship that is sunk or absent.
    hull_of_.resize(berth_index.berth_count());
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            Hull hull{.hit_report = rules.hit_report == HitReport::cell ? 0 : kind,
                      .sunk_report = max_ships + (rules.sunk_report == SunkReport::cells ? berth : kind)};
            for (const int cell : berth_index.cells(berth)) {
                if (evidence.spent(cell)) {
                    continue;
                }
                if (bit_of[cell] < 0) {
                    if (cells_.size() == 128) {
                        return false;
                    }
                    bit_of[cell] = static_cast<int>(cells_.size());
                    cells_.push_back(cell);
                }
                hull.cells |= Mask{1} << bit_of[cell];
            }
            hull_of_[berth] = hull.cells == 0 ? 0 : static_cast<int>(hulls_.size());
            hulls_.push_back(hull);
        }
    }
    return hulls_.size() <= UINT16_MAX;
}

bool Endgame::list_fleets(const inference::Evidence& evidence, std::span<const double> prior, int most) {
    int afloat = 0;
    for (int kind = 0; kind < evidence.berth_index().kind_count(); ++kind) {
        afloat += evidence.afloat(kind);
    }
    if (afloat > most_afloat || plainly_too_many(evidence, most) || !number_cells(evidence)) {
        return false;
    }
    guesses_.clear();
    weights_.clear();
    long work = 40L * most;
    const bool listed = inference::for_each_fleet(evidence, work, [&](std::span<const int> berths) {
        Guess& guess = guesses_.emplace_back();
        double& weight = weights_.emplace_back(1);
        int ships = 0;
        for (const int berth : berths) {
            weight *= prior[berth];
            if (hull_of_[berth] != 0) {
                guess.hulls[ships++] = hull_of_[berth];
                guess.cells |= hulls_[hull_of_[berth]].cells;
            }
        }
        return std::ssize(guesses_) <= most;
    });
    if (!listed || guesses_.empty() || cells_.empty()) {
        return false;
    }
    // Whole weights add and subtract without drift. Their sum stays below 2^30.
    const double unit = std::ranges::max(weights_) * static_cast<double>(guesses_.size()) / 0x1.0p29;
    for (std::size_t at = 0; at < guesses_.size(); ++at) {
        guesses_[at].weight = 1 + static_cast<std::int32_t>(weights_[at] / unit);
    }
    return true;
}

Endgame::Node Endgame::node_of(std::span<Guess> guesses, Mask unfired) {
    Node node{guesses};
    for (const Guess& guess : guesses) {
        for_each_bit(guess.cells & unfired, [&](int cell) { node.counts[cell] += guess.weight; });
        node.unfired |= guess.cells;
        node.weight += guess.weight;
    }
    node.unfired &= unfired;
    work_ += 4 * std::ssize(guesses) + 8;
    return node;
}

int Endgame::report(const Guess& guess, Mask shot, Mask unfired) const {
    for (const int number : guess.hulls) {
        if (const Hull& hull = hulls_[number]; (hull.cells & shot) != 0) {
            return (hull.cells & unfired) == 0 ? hull.sunk_report : hull.hit_report;
        }
    }
    return -1;
}

// Returns the weight that misses now, plus all later misses in the fleets that are hit. The node is left with
// the fleets that were missed.
std::int64_t Endgame::fire(Node& node, int cell) {
    const Mask shot = Mask{1} << cell;
    node.weight -= node.counts[cell];
    node.unfired &= ~shot;
    work_ += std::ssize(node.guesses);
    std::span<Guess> hit =
        those_failing(node.guesses, [&](const Guess& guess) { return (guess.cells & shot) == 0; });
    node.guesses = node.guesses.first(node.guesses.size() - hit.size());
    std::int64_t misses = node.weight;
    while (!hit.empty()) {
        const int answer = report(hit.front(), shot, node.unfired);
        const std::span<Guess> others = those_failing(
            hit.subspan(1), [&](const Guess& guess) { return report(guess, shot, node.unfired) == answer; });
        const std::span<Guess> alike = hit.first(hit.size() - others.size());
        hit = others;
        if (alike.size() <= 2) {
            for (const Guess& guess : alike) {
                for_each_bit(guess.cells & node.unfired,
                             [&](int other) { node.counts[other] -= guess.weight; });
            }
            misses += ((alike.front().cells ^ alike.back().cells) & node.unfired) == 0
                          ? 0
                          : std::min(alike.front().weight, alike.back().weight);
            work_ += 4;
            continue;
        }
        Node child = node_of(alike, node.unfired);
        for_each_bit(child.unfired, [&](int other) { node.counts[other] -= child.counts[other]; });
        misses += play_greedily(child);
    }
    return misses;
}

std::int64_t Endgame::play_greedily(Node& node) {
    std::int64_t misses = 0;
    while (node.guesses.size() > 1) {
        std::int64_t best = 0;
        for_each_bit(node.unfired,
                     [&](int cell) { best = std::max(best, std::int64_t{node.counts[cell]} << 8 | cell); });
        work_ += 8;
        if (best >> 8 == 0) {
            break;
        }
        misses += fire(node, static_cast<int>(best & 255));
    }
    return misses;
}

int Endgame::likeliest_cell() {
    const Node root = node_of(guesses_, ~Mask{0});
    return cells_[std::ranges::max_element(root.counts) - root.counts.begin()];
}

Endgame::Choice Endgame::search(long budget) {
    work_ = 0;
    const Node root = node_of(guesses_, ~Mask{0});
    std::vector<int> shots;
    for_each_bit(root.unfired, [&](int cell) { shots.push_back(cell); });
    std::ranges::sort(shots, std::greater(), [&](int cell) { return std::pair(root.counts[cell], cell); });
    const std::int32_t best_chance = root.counts[shots.front()];
    Choice choice;
    for (const int cell : shots) {
        Node node = root;
        const std::int64_t up_to_a_miss = fire(node, cell);
        const double misses =
            static_cast<double>(up_to_a_miss + play_greedily(node)) / static_cast<double>(root.weight);
        if (cell == shots.front()) {
            choice = {cells_[cell], misses, misses};
        } else if (misses < choice.misses) {
            choice = {cells_[cell], misses, choice.greedy_misses};
        }
        // Nothing beats a certain hit, and a shot with half the best chance seldom beats the best.
        if (work_ > budget || best_chance == root.weight || root.counts[cell] < best_chance / 2) {
            break;
        }
    }
    return choice;
}

}  // namespace seabattle::bots
