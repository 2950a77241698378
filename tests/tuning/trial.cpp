#include "tests/tuning/trial.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/games/battleship/waters.hpp"

namespace seabattle::tuning {

// Fewer than in play, which makes a round three times as quick.
constexpr std::size_t exact_berths = 175;

TrialPlayer::TrialPlayer(const Rules& rules)
    : chart_(rules),
      evidence_(chart_),
      prior_(chart_.berth_count(), 1),
      outlook_(chart_, exact_berths),
      traits_(chart_) {}

Trial TrialPlayer::play(const Fleet& fleet, const bots::TraitWeights& weights, double temperature,
                        Random& random) {
    const Rules& rules = chart_.rules();
    games::Waters waters(rules, 1);
    waters.place(fleet);
    evidence_.reset();
    outlook_.start_game();
    Trial trial{.shots = static_cast<double>(rules.ship_cell_count())};
    std::vector<Event> events;
    while (waters.ships_afloat() > 0) {
        if (endgame_.list_fleets(evidence_, prior_, 1000)) {
            trial.shots += endgame_.search(0).greedy_misses;
            break;
        }
        const std::span<const double> ships = outlook_.update(evidence_, prior_);
        traits_.update(evidence_, ships);
        const Cell shot = rules.cell(choose(weights, temperature, random, trial));
        const int ship = waters.ship_at(shot);
        const int found = ship < 0 ? -1 : chart_.find(fleet.ships[ship].kind, fleet.ships[ship].cells);
        add_luck(evidence_, ships, traits_, rules.index(shot), found, trial.luck);
        trial.shots += ship < 0 ? 1 : 0;
        events.clear();
        waters.land({&shot, 1}, events);
        evidence_.hear(events);
    }
    return trial;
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

}  // namespace seabattle::tuning
