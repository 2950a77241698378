#include "bots/shooters/spacing.hpp"

#include <algorithm>
#include <cstdlib>

#include "bots/inference/arithmetic.hpp"
#include "protocol/fleet_sampler.hpp"

namespace seabattle::bots {

Spacing::Spacing(const inference::BerthIndex& berth_index) : berth_index_(&berth_index) {
    const int wanted = std::max(4, 1500 / berth_index.rules().ship_count());
    Random random(1);
    std::vector<Berth> chosen;
    int fleets = 0;
    // A fleet so tight that a draw fails, or so large, has no freedom of spacing to learn.
    for (; fleets < wanted && berth_index.rules().ship_count() <= 16 &&
           draw_in_turn(berth_index.berths(), random, chosen);
         ++fleets) {
        pairs_by_chance_ += close_pairs(berth_index.berths().fleet(chosen));
    }
    pairs_by_chance_ = fleets == wanted ? pairs_by_chance_ / fleets : 0;
}

bool Spacing::are_close(Cell a, Cell b) const {
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    const Touching touching = berth_index_->rules().touching;
    return touching == Touching::any ? across + down == 1
                                     : std::max(across, down) == (touching == Touching::none ? 2 : 1);
}

int Spacing::close_pairs(const Fleet& fleet) const {
    int pairs = 0;
    for (std::size_t first = 0; first < fleet.ships.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            pairs += std::ranges::any_of(fleet.ships[first].cells, [&](Cell a) {
                return std::ranges::any_of(fleet.ships[second].cells,
                                           [&](Cell b) { return are_close(a, b); });
            });
        }
    }
    return pairs;
}

// The number of close pairs is taken to be Poisson, with a mean of the factor times that of chance.
void Spacing::learn(const Fleet& fleet) {
    constexpr std::array<double, factors.size()> log_factors{0, -3.507, -1.204, -0.431, 0.405, 1.099};
    if (pairs_by_chance_ == 0) {
        return;
    }
    const int pairs = close_pairs(fleet);
    for (std::size_t at = 1; at < factors.size(); ++at) {
        log_odds_[at] += pairs * log_factors[at] - (factors[at] - 1) * pairs_by_chance_;
    }
    const double excess = std::max(0.0, std::ranges::max(log_odds_) - 15);
    double total = 1;
    double sum = 1;
    for (std::size_t at = 1; at < factors.size(); ++at) {
        log_odds_[at] = std::max(log_odds_[at] - excess, -12.0);
        total += inference::exp_of(log_odds_[at]);
        sum += inference::exp_of(log_odds_[at]) * factors[at];
    }
    factor_ = total > 2 ? sum / total : 1;
}

void Spacing::weigh(const inference::Evidence& evidence, std::span<double> prior) const {
    const Rules& rules = berth_index_->rules();
    std::vector<int> known;
    for (const int berth : evidence.located()) {
        known.insert(known.end(), berth_index_->cells(berth).begin(), berth_index_->cells(berth).end());
    }
    for (int clue = 0; clue < std::ssize(evidence.demands()); ++clue) {
        if (evidence.demands()[clue] > 0 && evidence.clue_cell(clue) >= 0) {
            known.push_back(evidence.clue_cell(clue));
        }
    }
    std::vector<std::uint8_t> scaled(prior.size());
    for (const int ship_cell : known) {
        for (int cell = 0; cell < rules.cell_count(); ++cell) {
            if (!are_close(rules.cell(ship_cell), rules.cell(cell))) {
                continue;
            }
            for (const int berth : berth_index_->covering(cell)) {
                if (evidence.is_live(berth) && scaled[berth] == 0 &&
                    !berth_index_->covers(berth, ship_cell)) {
                    scaled[berth] = 1;
                    prior[berth] *= factor_;
                }
            }
        }
    }
}

}  // namespace seabattle::bots
