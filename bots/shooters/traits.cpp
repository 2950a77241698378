#include "bots/shooters/traits.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "bots/shooters/cover.hpp"
#include "protocol/geometry.hpp"

namespace seabattle::bots {
namespace {

/// The chances of a berth's cells, each of which is a rival way to find a ship there.
struct Rivals {
    double sum = 0;
    double best = 0;
    double second = 0;

    Rivals(std::span<const int> cells, std::span<const double> chances) {
        for (const int cell : cells) {
            sum += chances[cell];
            second = std::max(second, std::min(best, chances[cell]));
            best = std::max(best, chances[cell]);
        }
    }

    double best_beside(double own) const { return own == best ? second : best; }
};

}  // namespace

ShotTraits::ShotTraits(const inference::BerthIndex& berth_index) : berth_index_(&berth_index) {
    const Rules& rules = berth_index.rules();
    std::set<int> sizes;
    for (const ShipKind& kind : rules.fleet) {
        sizes.insert(kind.size());
    }
    for (const ShipKind& kind : rules.fleet) {
        ranks_.push_back(std::min<int>(3, std::distance(sizes.begin(), sizes.find(kind.size()))));
    }
    const auto steps =
        forbidden_neighbours(rules.touching == Touching::none ? Touching::none : Touching::corners);
    std::vector<int> taken_by(rules.cell_count(), -1);
    for (int berth = 0; berth < berth_index.berth_count(); ++berth) {
        for (const int cell : berth_index.cells(berth)) {
            taken_by[cell] = berth;
        }
        for (const int cell : berth_index.cells(berth)) {
            for (const Cell step : steps) {
                const Cell beside{rules.cell(cell).x + step.x, rules.cell(cell).y + step.y};
                if (rules.on_board(beside) && std::exchange(taken_by[rules.index(beside)], berth) != berth) {
                    outlines_.add(rules.index(beside));
                }
            }
        }
        outlines_.end_list();
    }
}

void ShotTraits::update(const inference::Evidence& evidence, std::span<const double> ships) {
    find_chances(evidence, ships);
    traits_.assign(chances_.size(), {});
    links_.assign(chances_.size(), {});
    candidates_.clear();
    if (best_chance_ > 0.999) {
        candidates_.push_back(static_cast<int>(std::ranges::max_element(chances_) - chances_.begin()));
        return;
    }
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        for (const int berth : evidence.live(kind)) {
            add_berth(evidence, berth, ships[berth]);
        }
    }
    for (int cell = 0; cell < std::ssize(chances_); ++cell) {
        if (chances_[cell] > 0.2 * best_chance_) {
            candidates_.push_back(cell);
            add_cell(cell);
        }
    }
    add_patterns(evidence);
}

void ShotTraits::find_chances(const inference::Evidence& evidence, std::span<const double> ships) {
    chances_.assign(berth_index_->rules().cell_count(), 0);
    progress_.fill(chances_);
    std::array<double, 2> unwounded{};
    double wounded = 0;
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        const ShipKind& ship = berth_index_->rules().fleet[kind];
        const int group = std::min(ranks_[kind], 1);
        for (const int berth : evidence.live(kind)) {
            if (evidence.struck(berth) < ship.size()) {
                (evidence.struck(berth) == 0 ? unwounded[group] : wounded) += ships[berth];
            }
            for (const int cell : berth_index_->cells(berth)) {
                chances_[cell] += evidence.spent(cell) ? 0 : ships[berth];
                progress_[ranks_[kind]][cell] += evidence.struck(berth) > 0 ? 0 : ships[berth];
            }
        }
    }
    best_chance_ = std::ranges::max(chances_);
    for (std::vector<double>& chances : progress_) {
        // A ship that is most likely found already has little search left to shorten.
        const double scale = 1 / (std::ranges::max(chances) + 0.01);
        std::ranges::transform(chances, chances.begin(), [&](double chance) { return chance * scale; });
    }
    const auto open = std::ranges::count_if(chances_, [](double chance) { return chance > 0; });
    const double room = 3 * static_cast<double>(open) / static_cast<double>(chances_.size()) - 2;
    const double smallest = unwounded[0] / (unwounded[0] + 1) - 0.5;
    const double others = unwounded[1] / (unwounded[1] + 2) - 0.5;
    phase_ = {1,    2 * smallest,       2 * others, 4 * smallest * others, std::min(wounded, 1.0),
              room, 2 * room * smallest};
}

void ShotTraits::add_berth(const inference::Evidence& evidence, int berth, double ships) {
    const std::span<const int> cells = berth_index_->cells(berth);
    const int rank = ranks_[berth_index_->kind(berth)];
    const bool wounded = evidence.struck(berth) > 0;
    const int beside =
        wounded ? trait::beside_wounded : (rank == 0 ? trait::beside_smallest : trait::beside_larger);
    int open = 0;
    double riches = 0;
    for (const int cell : outlines_[berth]) {
        traits_[cell][beside] += ships;
        open += chances_[cell] > 0 ? 1 : 0;
        riches += chances_[cell];
    }
    if (wounded) {
        for (const int cell : cells) {
            traits_[cell][trait::hit_wounded] += ships;
            traits_[cell][trait::sinks_wounded] +=
                evidence.struck(berth) + 1 == std::ssize(cells) ? ships : 0;
        }
        return;
    }
    const Rivals rivals(cells, chances_);
    const Rivals own_rivals(cells, progress_[rank]);
    for (const int cell : outlines_[berth]) {
        traits_[cell][trait::beside_open_water + std::min(rank, 1)] += ships * open / 8;
    }
    int open_ends = 0;
    if (cells.size() > 1) {
        const int step = cells[1] - cells[0];
        for (const int cell : outlines_[berth]) {
            open_ends +=
                (cell == cells.front() - step || cell == cells.back() + step) && chances_[cell] > 0 ? 1 : 0;
        }
    }
    const double per_rival = ships / static_cast<double>(std::max<std::size_t>(cells.size() - 1, 1));
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const int cell = cells[at];
        Traits& traits = traits_[cell];
        traits[trait::hit + rank] += ships;
        traits[trait::open_water + rank] += ships * open / 8;
        traits[trait::mean_rival + rank] += per_rival * (rivals.sum - chances_[cell]);
        traits[trait::best_rival] += ships * rivals.best_beside(chances_[cell]);
        const double reach = own_rivals.best_beside(progress_[rank][cell]);
        traits[trait::own_rival + rank] += ships * reach;
        traits[trait::hard_to_reach + std::min(rank, 1)] += ships * (1 - reach) * (1 - reach);
        traits[trait::open_ends] += ships * open_ends;
        traits[trait::rich_water + std::min(rank, 1)] += ships * riches / 2;
        if (at + 1 < cells.size()) {
            links_[cell][cells[at + 1] == cell + 1 ? 0 : 1] += ships;
        }
    }
}

void ShotTraits::add_cell(int cell) {
    const Rules& rules = berth_index_->rules();
    const Cell at = rules.cell(cell);
    std::array<double, 4> follow_ups{links_[cell][0], links_[cell][1], at.x > 0 ? links_[cell - 1][0] : 0,
                                     at.y > 0 ? links_[cell - rules.width][1] : 0};
    std::ranges::sort(follow_ups, std::greater());
    Traits& traits = traits_[cell];
    traits[trait::best_follow_up] = follow_ups[0];
    traits[trait::second_follow_up] = follow_ups[1];
    traits[trait::other_follow_ups] = follow_ups[2] + follow_ups[3];
    traits[trait::chance_squared] = chances_[cell] * chances_[cell];
    traits[trait::wounded_squared] = traits[trait::hit_wounded] * traits[trait::hit_wounded];
    const double beside = traits[trait::beside_larger] + traits[trait::beside_wounded];
    traits[trait::wounded_by_beside] = traits[trait::hit_wounded] * traits[trait::beside_wounded];
    traits[trait::chance_by_beside] = chances_[cell] * beside;
    for (const Cell step : forbidden_neighbours(Touching::none)) {
        const Cell next{at.x + step.x, at.y + step.y};
        const double open = rules.on_board(next) && chances_[rules.index(next)] > 0 ? 0.02 : 0;
        traits[trait::open_neighbours] += open;
        traits[trait::open_sides] += step.x == 0 || step.y == 0 ? open : 0;
    }
    traits[trait::open_neighbours_squared] =
        6 * traits[trait::open_neighbours] * traits[trait::open_neighbours];
    for (int rank = 0; rank < std::ssize(progress_); ++rank) {
        traits[trait::progress + rank] = 0.1 * progress_[rank][cell];
    }
    traits[trait::at_edge] = at_edge(rules, at) ? 0.1 : 0;
}

void ShotTraits::add_patterns(const inference::Evidence& evidence) {
    for (const int size : {2, 3}) {
        const auto& fleet = berth_index_->rules().fleet;
        int kind = 0;
        while (kind < berth_index_->kind_count() &&
               (fleet[kind].size() != size || evidence.afloat(kind) == 0)) {
            ++kind;
        }
        if (kind == berth_index_->kind_count()) {
            continue;
        }
        std::vector<double> chances;
        chances.reserve(traits_.size());
        for (const Traits& traits : traits_) {
            chances.push_back(traits[trait::hit + ranks_[kind]]);
        }
        add_lattice(size, chances, size == 2 ? trait::on_lattice_of_two : trait::on_lattice_of_three);
        if (size == 2) {
            const std::vector<Cover> covers = minimum_covers(evidence, kind);
            for (const int cell : candidates_) {
                traits_[cell][trait::in_all_covers] = covers[cell] == Cover::in_all ? chances[cell] : 0;
                traits_[cell][trait::in_no_cover] = covers[cell] == Cover::in_none ? chances[cell] : 0;
            }
        }
    }
}

/// Favours the cells of the diagonal lattices that have the fewest cells left to try.
void ShotTraits::add_lattice(int spacing, std::span<const double> chances, int trait) {
    const Rules& rules = berth_index_->rules();
    const auto lattices_of = [&](int cell) {
        const Cell at = rules.cell(cell);
        return std::pair((at.x + at.y) % spacing, spacing + (at.x + rules.height - at.y) % spacing);
    };
    std::vector<int> left(2 * spacing);
    for (int cell = 0; cell < rules.cell_count(); ++cell) {
        if (chances[cell] > 0) {
            const auto [rising, falling] = lattices_of(cell);
            ++left[rising];
            ++left[falling];
        }
    }
    const int fewest = std::ranges::min(left);
    for (const int cell : candidates_) {
        const auto [rising, falling] = lattices_of(cell);
        traits_[cell][trait] = chances[cell] / (1 + 0.3 * (std::min(left[rising], left[falling]) - fewest));
    }
}

Traits ShotTraits::blend(const TraitWeights& weights) const {
    Traits blended{};
    for (int term = 0; term < phase_count; ++term) {
        for (int trait = 0; trait < trait::count; ++trait) {
            blended[trait] += phase_[term] * weights[term][trait];
        }
    }
    return blended;
}

}  // namespace seabattle::bots
