#include "bots/inference/density.hpp"

#include <algorithm>
#include <cmath>

namespace seabattle::inference {

void Density::update(const Evidence& evidence, std::span<const double> prior) {
    const int kinds = evidence.berth_index().kind_count();
    clue_count_ = evidence.demands().size();
    ships_.resize(evidence.berth_index().berth_count());
    pull_.assign(kinds * clue_count_, 1);
    offers_.resize(kinds * clue_count_);
    // Blind clues overlap, so each needs to hear several times what the others make of the ships.
    const int rounds = !evidence.has_open_clue() ? 0 : (evidence.rules().blind() ? 6 : 1);
    for (int round = 0; round <= rounds; ++round) {
        if (round > 0) {
            weigh_clues(evidence, round > 1);
        }
        for (int kind = 0; kind < kinds; ++kind) {
            spread(evidence, kind, prior);
        }
    }
}

void Density::spread(const Evidence& evidence, int kind, std::span<const double> prior) {
    const double* pull = pull_.data() + kind * clue_count_;
    double* offers = offers_.data() + kind * clue_count_;
    double total = 0;
    for (const int berth : evidence.live(kind)) {
        double weight = prior.empty() ? 1 : prior[berth];
        int previous = -1;
        int wanted = 0;
        for (const int clue : evidence.clues(berth)) {
            wanted = clue == previous ? wanted - 1 : evidence.demands()[clue];
            previous = clue;
            weight = std::clamp(weight * wanted * pull[clue], 1e-100, 1e100);
        }
        ships_[berth] = weight;
        total += weight;
    }
    std::fill_n(offers, clue_count_, 0);
    for (const int berth : evidence.live(kind)) {
        const double share = ships_[berth] / total;
        for (const int clue : evidence.clues(berth)) {
            offers[clue] += share / evidence.demands()[clue];
        }
        ships_[berth] = share * evidence.unlocated(kind);
    }
    for (std::size_t clue = 0; clue < clue_count_; ++clue) {
        offers[clue] *= evidence.demands()[clue] / (std::max(1 - offers[clue], 1e-9) * pull[clue]);
    }
}

// A step of belief propagation: a ship is needed for a clue in so far as the other ships offer little.
void Density::weigh_clues(const Evidence& evidence, bool damped) {
    const int kinds = evidence.berth_index().kind_count();
    for (std::size_t clue = 0; clue < clue_count_; ++clue) {
        double total = 0;
        for (int kind = 0; kind < kinds; ++kind) {
            total += evidence.unlocated(kind) * offers_[kind * clue_count_ + clue];
        }
        for (int kind = 0; kind < kinds; ++kind) {
            const std::size_t at = kind * clue_count_ + clue;
            const double needed = 1 / std::clamp(total - offers_[at], 1e-6, 1e6);
            pull_[at] = damped ? std::sqrt(needed * pull_[at]) : needed;
        }
    }
}

}  // namespace seabattle::inference
