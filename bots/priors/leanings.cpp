#include "bots/priors/leanings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bots/inference/arithmetic.hpp"
#include "protocol/geometry.hpp"

namespace seabattle::bots {
namespace {

constexpr double fleet_memory = 0.98;
constexpr double lateness_memory = 0.8;

template <typename Of>
std::vector<double> for_each_of(int count, Of of) {
    std::vector<double> values(count);
    for (int at = 0; at < count; ++at) {
        values[at] = of(at);
    }
    return values;
}

}  // namespace

Leanings::Leanings(const FleetTerms& terms, std::span<const double> equilibrium)
    : terms_(&terms),
      by_term_(terms.count()),
      seen_(terms.berth_count()),
      seen_turned_(terms.berth_count()),
      lateness_(terms.berth_count()),
      held_(terms.rules().cell_count()) {
    const Rules& rules = terms.rules();
    const auto from_cells = [&](int leaning, auto of) {
        set_from_cells(leaning,
                       for_each_of(rules.cell_count(), [&](int cell) { return of(rules.cell(cell)); }));
    };
    const auto ring = [&](Cell cell) {
        return std::min({cell.x, cell.y, rules.width - 1 - cell.x, rules.height - 1 - cell.y});
    };
    from_cells(leaning::along_edge, [&](Cell cell) { return ring(cell) == 0; });
    from_cells(leaning::next_to_edge, [&](Cell cell) { return ring(cell) == 1; });
    from_cells(leaning::remote, [&](Cell cell) { return remoteness(rules, cell); });
    from_cells(leaning::rightward, [](Cell cell) { return cell.x; });
    from_cells(leaning::downward, [](Cell cell) { return cell.y; });
    const auto from_berths = [&](int leaning, auto of) {
        set_scaled(leaning,
                   for_each_of(terms.berth_count(), [&](int berth) { return of(terms.image(berth, 0)); }));
    };
    from_berths(leaning::upright, [](const Cells& cells) { return cells.back().y - cells.front().y; });
    from_berths(leaning::at_edge,
                [&](const Cells& cells) { return ring(std::ranges::min(cells, {}, ring)) == 0; });
    for (int berth = 0; berth < terms.berth_count(); ++berth) {
        by_term_[berth][leaning::equilibrium_berth] = equilibrium[berth];
    }
    for (int term = terms.berth_count(); term < terms.count(); ++term) {
        const auto [first, second, how] = terms.pair(term);
        Leaning& pair = by_term_[term];
        pair[leaning::equilibrium_pair] = equilibrium[term];
        pair[leaning::touching] = how > relation::corner && how < relation::clash ? 1 : 0;
        pair[leaning::cornering] = how == relation::corner ? 1 : 0;
        if (how >= relation::one_apart && how < relation::corner) {
            const double is_larger = is_smallest(first) || is_smallest(second) ? 0 : 1;
            pair[leaning::one_apart] = 0.5;
            pair[leaning::shared_water] = 0.2 * (how - relation::one_apart);
            pair[leaning::larger_one_apart] = is_larger * pair[leaning::one_apart];
            pair[leaning::larger_shared_water] = is_larger * pair[leaning::shared_water];
        }
    }
}

bool Leanings::is_smallest(int kind) const {
    const std::vector<ShipKind>& fleet = terms_->rules().fleet;
    return std::ranges::none_of(fleet,
                                [&](const ShipKind& other) { return other.size() < fleet[kind].size(); });
}

void Leanings::add_game(const Layout& layout, std::span<const int> shots) {
    add_shots(shots);
    add_fleet(layout);
}

void Leanings::add_shots(std::span<const int> shots) {
    const int cells = terms_->rules().cell_count();
    std::vector<double> fired_at(cells, (static_cast<double>(shots.size()) + cells) / 2);
    for (std::size_t time = 0; time < shots.size(); ++time) {
        fired_at[shots[time]] = static_cast<double>(time);
    }
    const std::vector<double> reached = for_each_of(terms_->berth_count(), [&](int berth) {
        return fired_at[std::ranges::min(terms_->berth_index().cells(berth), {},
                                         [&](int cell) { return fired_at[cell]; })];
    });
    for (int berth = 0; berth < terms_->berth_count(); ++berth) {
        lateness_[berth] = lateness_memory * lateness_[berth] + reached[berth];
    }
    set_scaled(leaning::late_last_game, reached);
    set_scaled(leaning::late, lateness_);
}

void Leanings::add_fleet(const Layout& layout) {
    const inference::BerthIndex& berth_index = terms_->berth_index();
    const int symmetries = symmetry_count(terms_->rules());
    for (std::vector<double>* counts : {&seen_, &seen_turned_, &held_}) {
        std::ranges::transform(*counts, counts->begin(), [](double count) { return count * fleet_memory; });
    }
    std::vector<double> last_held(held_.size());
    for (const int berth : layout) {
        for (const int cell : berth_index.cells(berth)) {
            held_[cell] += last_held[cell] = 1;
        }
        for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
            const Cells image = terms_->image(berth, symmetry);
            // Names that share a shape are told apart only by the order in which a bot lists its ships.
            for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
                if (const int alike = berth_index.find(kind, image); alike >= 0) {
                    seen_turned_[alike] += 1.0 / symmetries;
                    seen_[alike] += symmetry == 0 ? 1 : 0;
                }
            }
        }
    }
    set_from_cells(leaning::favourite_cells, held_);
    set_from_cells(leaning::last_game_cells, last_held);
    for (int berth = 0; berth < terms_->berth_count(); ++berth) {
        const auto choices =
            static_cast<double>(berth_index.berths().of_kind(berth_index.kind(berth)).size());
        // `doubt` is the number of uniformly placed ships imagined beside those seen.
        const auto log_weight = [&](double seen, double doubt) {
            return inference::log_of(1 + seen * choices / doubt);
        };
        by_term_[berth][leaning::repeat] = log_weight(seen_[berth], 0.3);
        by_term_[berth][leaning::favourite] = log_weight(seen_[berth], 10);
        by_term_[berth][leaning::turned_repeat] = log_weight(seen_turned_[berth], 0.3);
        by_term_[berth][leaning::turned_favourite] = log_weight(seen_turned_[berth], 10);
    }
}

void Leanings::set_from_cells(int leaning, std::span<const double> by_cell) {
    set_scaled(leaning, for_each_of(terms_->berth_count(), [&](int berth) {
                   double sum = 0;
                   for (const int cell : terms_->berth_index().cells(berth)) {
                       sum += by_cell[cell];
                   }
                   return sum;
               }));
}

void Leanings::set_scaled(int leaning, std::span<const double> by_berth) {
    const inference::BerthIndex& berth_index = terms_->berth_index();
    for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
        const int first = berth_index.first_berth(kind);
        const std::span<const double> values =
            by_berth.subspan(first, berth_index.first_berth(kind + 1) - first);
        const auto count = static_cast<double>(values.size());
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
        double variance = 1e-9;
        for (const double value : values) {
            variance += (value - mean) * (value - mean) / count;
        }
        const int again = leaning - leaning::first_scaled + leaning::of_smallest;
        const bool counts_again = again < leaning::first_pair && is_smallest(kind);
        for (std::size_t at = 0; at < values.size(); ++at) {
            Leaning& berth = by_term_[first + at];
            berth[leaning] = std::clamp((values[at] - mean) / std::sqrt(variance), -3.0, 3.0);
            if (counts_again) {
                berth[again] = berth[leaning];
            }
        }
    }
}

}  // namespace seabattle::bots
