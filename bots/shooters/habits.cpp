#include "bots/shooters/habits.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::bots {
namespace {

constexpr int most_berths =
    20'000;  // Beyond this, learning would take too long and a match teaches too little.
constexpr double odds_of_a_habit = 0.3;
constexpr double least_record = 1e-4;  // A floor and a ceiling let trust follow an opponent that changes.
constexpr double best_record = 1e9;
constexpr double most_borrowed = 50;
constexpr double least_trust_to_act = 0.35;

}  // namespace

Habits::Habits(const inference::BerthIndex& berth_index)
    : berth_index_(&berth_index), prior_(berth_index.berth_count(), 1) {}

void Habits::begin() {
    belief_.emplace(*berth_index_);
    belief_->update(inference::Evidence(*berth_index_), prior_, 6);
    std::vector<double> uniform(prior_.size());
    for (int berth = 0; berth < berth_index_->berth_count(); ++berth) {
        uniform[berth] = std::max(belief_->ships()[berth], 1e-6) /
                         berth_index_->rules().fleet[berth_index_->kind(berth)].count;
    }
    models_.emplace(*berth_index_, std::move(uniform));
    spacing_.emplace(*berth_index_);
    records_.assign(berth_index_->kind_count(), std::vector<double>(models_->forecasts().size(), 1));
}

void Habits::learn(const Fleet& fleet, std::span<const int> shots) {
    std::vector<int> berths;
    berths.reserve(fleet.ships.size());
    for (const Ship& ship : fleet.ships) {
        berths.push_back(berth_index_->find(ship.kind, ship.cells));
    }
    if (berth_index_->berth_count() > most_berths || std::ranges::count(berths, -1) > 0) {
        return;
    }
    if (!models_) {
        begin();
    }
    judge(berths);
    models_->add_game(berths, shots);
    spacing_->learn(fleet);
    fit_prior();
}

void Habits::judge(std::span<const int> berths) {
    const auto& forecasts = models_->forecasts();
    for (const int berth : berths) {
        std::vector<double>& records = records_[berth_index_->kind(berth)];
        for (std::size_t model = 1; model < records.size(); ++model) {
            records[model] *= forecasts[model][berth] / forecasts[0][berth];
        }
        const double excess = std::max(1.0, std::ranges::max(records) / best_record);
        for (std::size_t model = 1; model < records.size(); ++model) {
            records[model] = std::max(records[model] / excess, least_record);
        }
    }
}

/// By model, summing to 1. What holds for the other kinds counts too, but cannot outweigh the kind's own
/// record.
std::vector<double> Habits::trust(int kind) const {
    std::vector<double> shares = records_[kind];
    for (std::size_t model = 1; model < shares.size(); ++model) {
        double borrowed = 1;
        for (int other = 0; other < berth_index_->kind_count(); ++other) {
            borrowed *= other == kind ? 1 : std::clamp(records_[other][model], 0.1, most_borrowed);
        }
        shares[model] *= std::clamp(borrowed, 1 / most_borrowed, most_borrowed) * odds_of_a_habit /
                         static_cast<double>(shares.size());
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::ranges::transform(shares, shares.begin(), [&](double share) { return share / total; });
    return shares;
}

// Ships crowd each other, so the weights that give the forecast chances are found by proportional fitting.
void Habits::fit_prior() {
    const auto& forecasts = models_->forecasts();
    std::vector<double> wanted(prior_.size());
    std::vector<int> fitted;
    for (int kind = 0; kind < berth_index_->kind_count(); ++kind) {
        const std::vector<double> shares = trust(kind);
        const bool acts = 1 - shares[0] >= least_trust_to_act;
        for (int berth = berth_index_->first_berth(kind); berth < berth_index_->first_berth(kind + 1);
             ++berth) {
            prior_[berth] = 1;
            if (acts) {
                fitted.push_back(berth);
                wanted[berth] = 0.01 * forecasts[0][berth];
                for (std::size_t model = 0; model < shares.size(); ++model) {
                    wanted[berth] += 0.99 * shares[model] * forecasts[model][berth];
                }
                prior_[berth] = wanted[berth] / forecasts[0][berth];
            }
        }
    }
    const inference::Evidence empty(*berth_index_);
    belief_->reset();
    for (int round = 0; round < 4 && !fitted.empty(); ++round) {
        belief_->update(empty, prior_, 3);
        for (const int berth : fitted) {
            const double ships = wanted[berth] * berth_index_->rules().fleet[berth_index_->kind(berth)].count;
            prior_[berth] *= std::clamp(std::sqrt(ships / belief_->ships()[berth]), 0.5, 2.0);
        }
    }
}

std::span<const double> Habits::prior(const inference::Evidence& evidence) {
    if (!spacing_ || !spacing_->is_learned()) {
        return prior_;
    }
    spaced_prior_ = prior_;
    spacing_->weigh(evidence, spaced_prior_);
    return spaced_prior_;
}

}  // namespace seabattle::bots
