#include "bots/priors/berth_prior.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "bots/inference/arithmetic.hpp"

namespace seabattle::bots {
namespace {

constexpr std::size_t most_berths_counted = 1500;  // The work grows with their square.
constexpr double strongest_pull =
    4;  // Means overstate a stronger one, as a ship has room for few neighbours.
constexpr double odds_of_each_hit = 20;  // One ship is the likeliest cause of two hits.

}  // namespace

void BerthPrior::start_game(const Forecast& forecast, Random& random) {
    const inference::BerthIndex& berth_index = terms_->berth_index();
    weights_ = forecast.weights;
    weights_.resize(terms_->count(), 1);
    is_clash_.assign(terms_->count(), 0);
    weighs_pairs_ = false;
    for (int term = terms_->berth_count(); term < terms_->count(); ++term) {
        is_clash_[term] = terms_->pair(term).relation == relation::clash ? 1 : 0;
        weights_[term] = std::min(weights_[term], strongest_pull);
        weighs_pairs_ |= is_clash_[term] == 0 && weights_[term] != 1;
    }
    std::vector<double> chance(terms_->rules().cell_count());
    std::ranges::generate(chance, [&] { return std::sqrt(6.0) * (random.unit() - random.unit()); });
    own_.assign(weights_.begin(), weights_.begin() + terms_->berth_count());
    for (int berth = 0; berth < terms_->berth_count(); ++berth) {
        double sum = 0;
        for (const int cell : berth_index.cells(berth)) {
            sum += chance[cell];
        }
        own_[berth] *= inference::exp_of(forecast.blur * sum / std::sqrt(berth_index.cells(berth).size()));
    }
    crowded_ = own_;
    located_ = 0;
    is_counted_ = false;
}

std::span<const double> BerthPrior::update(const inference::Evidence& evidence) {
    if (!weighs_pairs_) {
        return own_;
    }
    for (; located_ < evidence.located().size(); ++located_) {
        for (int berth = 0; berth < terms_->berth_count(); ++berth) {
            const double weight = weights_[terms_->pair_term(evidence.located()[located_], berth)];
            own_[berth] *= weight;
            crowded_[berth] *= weight;
        }
        is_counted_ = false;
    }
    if (!std::exchange(is_counted_, true)) {
        count_the_hidden(evidence);
    }
    prior_ = crowded_;
    count_the_wounded(evidence);
    return prior_;
}

double BerthPrior::mean_beside(int berth, std::span<const Chance> others) const {
    double sum = 1e-100;
    double total = 1e-100;
    for (const Chance& other : others) {
        const int term = terms_->pair_term(berth, other.berth);
        const double weight = is_clash_[term] != 0 ? 0 : other.weight;
        sum += other.counts ? weight * weights_[term] : weight;
        total += weight;
    }
    return sum / total;
}

void BerthPrior::count_the_hidden(const inference::Evidence& evidence) {
    const int kinds = terms_->berth_index().kind_count();
    std::vector<std::vector<Chance>> hidden(kinds);
    std::size_t count = 0;
    for (int kind = 0; kind < kinds; ++kind) {
        for (const int berth : evidence.live(kind)) {
            if (evidence.struck(berth) == 0 || terms_->rules().blind()) {
                hidden[kind].push_back({berth, crowded_[berth]});
            }
        }
        count += hidden[kind].size();
    }
    crowded_ = own_;
    for (int kind = 0; kind < kinds && count <= most_berths_counted; ++kind) {
        for (const int berth : evidence.live(kind)) {
            for (int other = 0; other < kinds; ++other) {
                const int ships = evidence.afloat(other) - (other == kind ? 1 : 0);
                const double mean = ships > 0 ? mean_beside(berth, hidden[other]) : 1;
                for (int ship = 0; ship < ships; ++ship) {
                    crowded_[berth] *= mean;
                }
            }
        }
    }
}

// A ship with several hits is counted at the first of them.
void BerthPrior::count_the_wounded(const inference::Evidence& evidence) {
    const inference::BerthIndex& berth_index = terms_->berth_index();
    std::vector<Chance> wounded;
    for (int clue = 0; clue < std::ssize(evidence.demands()); ++clue) {
        const int cell = evidence.clue_cell(clue);
        if (evidence.demands()[clue] == 0 || cell < 0) {
            continue;
        }
        wounded.clear();
        for (const int berth : berth_index.covering(cell)) {
            if (evidence.is_live(berth)) {
                wounded.push_back({berth, crowded_[berth], evidence.clues(berth).front() == clue});
                for (int hit = 1; hit < std::min(evidence.struck(berth), 8); ++hit) {
                    wounded.back().weight *= odds_of_each_hit;
                }
            }
        }
        for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
            for (const int berth : evidence.live(kind)) {
                // Two wounded ships each take half of their pair's weight.
                const double mean = mean_beside(berth, wounded);
                prior_[berth] *= evidence.struck(berth) > 0 ? std::sqrt(mean) : mean;
            }
        }
    }
}

}  // namespace seabattle::bots
