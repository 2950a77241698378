#include "bots/training/tune/trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bots/training/solo.hpp"

namespace seabattle::training {

// Fewer than in play, so that a round is quicker.
constexpr std::size_t exact_berths = 140;

TrialPlayer::TrialPlayer(const Rules& rules)
    : berth_index_(rules),
      gauge_(berth_index_.berths()),
      evidence_(berth_index_),
      prior_(berth_index_.berth_count(), 1),
      tracker_(berth_index_, exact_berths),
      traits_(berth_index_) {}

Trial TrialPlayer::play(const Fleet& fleet, const bots::TraitWeights& weights, double temperature,
                        Random& random) {
    const Rules& rules = berth_index_.rules();
    game_.emplace(
        Game{fleet, weights, temperature, random, {.shots = static_cast<double>(rules.ship_cell_count())}});
    shots_to_sink(rules, *this, fleet);
    game_->trial.bench_luck = gauge_.terms(fleet, game_->fired);
    return game_->trial;
}

void TrialPlayer::start_game() {
    evidence_.reset();
    tracker_.start_game();
}

void TrialPlayer::aim(const Board& /*board*/, int /*count*/, Cells& shots) {
    Trial& trial = game_->trial;
    if (endgame_.list_fleets(evidence_, prior_, 1000)) {
        trial.shots += endgame_.search(0).greedy_misses;
        return;
    }
    const std::span<const double> ships = tracker_.update(evidence_, prior_);
    traits_.update(evidence_, ships);
    const int cell = choose(game_->weights, game_->temperature, game_->random, trial);
    shots.push_back(berth_index_.rules().cell(cell));
    game_->fired.push_back(cell);
    const int found = berth_at(shots.back());
    add_luck(evidence_, ships, traits_, cell, found, trial.luck);
    trial.shots += found < 0 ? 1 : 0;
}

int TrialPlayer::berth_at(Cell cell) const {
    for (const Ship& ship : game_->fleet.ships) {
        if (std::ranges::count(ship.cells, cell) > 0) {
            return berth_index_.find(ship.kind, ship.cells);
        }
    }
    return -1;
}

int TrialPlayer::choose(const bots::TraitWeights& weights, double temperature, Random& random,
                        Trial& trial) const {
    const std::span<const int> cells = traits_.candidates();
    const bots::Traits blended = traits_.blend(weights);
    std::vector<double> odds;
    for (const int cell : cells) {
        odds.push_back(std::inner_product(blended.begin(), blended.end(), traits_.of(cell).begin(), 0.0));
    }
    const double best = std::ranges::max(odds);
    std::ranges::transform(odds, odds.begin(),
                           [&](double gain) { return std::exp((gain - best) / temperature); });
    const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
    std::size_t chosen = 0;
    for (double left = random.unit() * total; chosen + 1 < odds.size() && left >= odds[chosen]; ++chosen) {
        left -= odds[chosen];
    }
    bots::Traits whim = traits_.of(cells[chosen]);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const double chance = odds[at] / total;
        for (int trait = 0; trait < bots::trait::count; ++trait) {
            whim[trait] -= chance * traits_.of(cells[at])[trait];
        }
    }
    for (int term = 0; term < bots::phase_count; ++term) {
        for (int trait = 0; trait < bots::trait::count; ++trait) {
            trial.whims[term][trait] += traits_.phase()[term] * whim[trait];
        }
    }
    return cells[chosen];
}

}  // namespace seabattle::training
