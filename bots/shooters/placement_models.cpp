#include "bots/shooters/placement_models.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bots/inference/arithmetic.hpp"
#include "protocol/geometry.hpp"

namespace seabattle::bots {
namespace {

constexpr double habit_memory = 0.98;
constexpr double lateness_memory = 0.8;

/// By berth, the mean over its cells.
template <typename OfCell>
std::vector<double> berth_means(const inference::BerthIndex& berth_index, OfCell of_cell) {
    std::vector<double> means(berth_index.berth_count());
    for (int berth = 0; berth < berth_index.berth_count(); ++berth) {
        for (const int cell : berth_index.cells(berth)) {
            means[berth] += of_cell(cell) / static_cast<double>(berth_index.cells(berth).size());
        }
    }
    return means;
}

}  // namespace

PlacementModels::PlacementModels(const inference::BerthIndex& berth_index, std::vector<double> uniform)
    : berth_index_(&berth_index),
      uniform_(std::move(uniform)),
      seen_(uniform_.size()),
      seen_turned_(uniform_.size()),
      lateness_(uniform_.size()) {
    const Rules& rules = berth_index.rules();
    add_forecast(uniform_);
    add_leanings(
        berth_means(berth_index, [&](int cell) { return at_edge(rules, rules.cell(cell)) ? 1.0 : 0.0; }));
    add_leanings(berth_means(berth_index, [&](int cell) { return remoteness(rules, rules.cell(cell)); }));
    std::vector<double> height(uniform_.size());
    for (int berth = 0; berth < berth_index.berth_count(); ++berth) {
        height[berth] =
            rules.cell(berth_index.cells(berth).back()).y - rules.cell(berth_index.cells(berth).front()).y;
    }
    add_leanings(height);
    fixed_forecasts_ = forecasts_.size();
    forecast();
}

void PlacementModels::add_game(std::span<const int> berths, std::span<const int> shots) {
    const Rules& rules = berth_index_->rules();
    games_ = habit_memory * games_ + 1;
    std::vector<double> fired_at(rules.cell_count(),
                                 (static_cast<double>(shots.size()) + rules.cell_count()) / 2);
    for (std::size_t time = 0; time < shots.size(); ++time) {
        fired_at[shots[time]] = static_cast<double>(time);
    }
    for (int berth = 0; berth < berth_index_->berth_count(); ++berth) {
        seen_[berth] *= habit_memory;
        seen_turned_[berth] *= habit_memory;
        const int first =
            std::ranges::min(berth_index_->cells(berth), {}, [&](int cell) { return fired_at[cell]; });
        lateness_[berth] = lateness_memory * lateness_[berth] + fired_at[first];
    }
    for (const int berth : berths) {
        for (int symmetry = 0; symmetry < symmetry_count(rules); ++symmetry) {
            Cells image;
            for (const int cell : berth_index_->cells(berth)) {
                image.push_back(turned(rules, rules.cell(cell), symmetry));
            }
            // Names that share a shape are told apart only by the order in which a bot lists its ships.
            for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
                if (const int alike = berth_index_->find(kind, image); alike >= 0) {
                    seen_turned_[alike] += 1.0 / symmetry_count(rules);
                    seen_[alike] += symmetry == 0 ? 1 : 0;
                }
            }
        }
    }
    forecast();
}

void PlacementModels::forecast() {
    forecasts_.resize(fixed_forecasts_);
    add_leanings(lateness_);
    for (const std::vector<double>* seen : {&seen_, &seen_turned_}) {
        for (const double doubt : {0.5, 5.0, 50.0}) {
            add_repeats(*seen, doubt);
        }
        add_favourite_cells(*seen);
    }
}

void PlacementModels::add_leanings(const std::vector<double>& feature) {
    std::vector<double> scores(feature.size());
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        const int first = berth_index_->first_berth(kind);
        const int end = berth_index_->first_berth(kind + 1);
        const double mean = std::inner_product(&feature[first], feature.data() + end, &uniform_[first], 0.0);
        double variance = 1e-9;
        for (int berth = first; berth < end; ++berth) {
            variance += uniform_[berth] * (feature[berth] - mean) * (feature[berth] - mean);
        }
        for (int berth = first; berth < end; ++berth) {
            scores[berth] = std::clamp((feature[berth] - mean) / std::sqrt(variance), -4.0, 4.0);
        }
    }
    for (const double strength : {-1.5, -0.5, 0.4, 0.9, 2.0}) {
        std::vector<double> weights = uniform_;
        for (std::size_t berth = 0; berth < weights.size(); ++berth) {
            weights[berth] *= inference::exp_of(strength * scores[berth]);
        }
        add_forecast(std::move(weights));
    }
}

/// `doubt` is the number of uniformly placed ships imagined beside those seen.
void PlacementModels::add_repeats(const std::vector<double>& seen, double doubt) {
    std::vector<double> weights = seen;
    for (std::size_t berth = 0; berth < weights.size(); ++berth) {
        weights[berth] += doubt * uniform_[berth];
    }
    add_forecast(std::move(weights));
}

void PlacementModels::add_favourite_cells(const std::vector<double>& seen) {
    constexpr double doubt = 1;
    std::vector<double> found(berth_index_->rules().cell_count(), doubt);
    std::vector<double> expected = found;
    for (int berth = 0; berth < berth_index_->berth_count(); ++berth) {
        for (const int cell : berth_index_->cells(berth)) {
            found[cell] += seen[berth];
            expected[cell] +=
                games_ * uniform_[berth] * berth_index_->rules().fleet[berth_index_->kind(berth)].count;
        }
    }
    std::vector<double> weights =
        berth_means(*berth_index_, [&](int cell) { return expected[cell] / found[cell]; });
    for (std::size_t berth = 0; berth < weights.size(); ++berth) {
        weights[berth] = uniform_[berth] / weights[berth];
    }
    add_forecast(std::move(weights));
}

void PlacementModels::add_forecast(std::vector<double> weights) {
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        const auto first = weights.begin() + berth_index_->first_berth(kind);
        const auto end = weights.begin() + berth_index_->first_berth(kind + 1);
        const double total = std::accumulate(first, end, 0.0);
        std::transform(first, end, first, [&](double weight) { return weight / total; });
    }
    forecasts_.push_back(std::move(weights));
}

}  // namespace seabattle::bots
