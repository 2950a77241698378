#include "bots/priors/habits.hpp"

#include <algorithm>
#include <numeric>

#include "bots/inference/arithmetic.hpp"
#include "bots/priors/equilibrium.hpp"
#include "bots/priors/stirring.hpp"

namespace seabattle::bots {
namespace {

constexpr long most_choices = 20'000;  // Beyond this, learning takes too long and a match teaches too little.
constexpr double chance_of_a_change = 0.003;  // That the opponent takes up another way between two games.
constexpr double trust_to_be_uniform = 0.6;

bool can_learn(const FleetTerms& terms) {
    long choices = 0;
    for (const int kind : terms.berth_index().berths().largest_first()) {
        choices += std::ssize(terms.berth_index().berths().of_kind(kind));
    }
    return terms.has_relations() && choices <= most_choices;
}

}  // namespace

Habits::Habits(const Rules& rules) : Forecaster(rules) {}

void Habits::begin() {
    const std::optional<std::vector<double>> equilibrium = equilibrium_logs(terms());
    leanings_.emplace(terms(), equilibrium.value_or(std::vector<double>(terms().count())));
    const auto add_rival = [&](std::initializer_list<int> leanings, double spread, double trust) {
        Leaning guess{};
        for (const int leaning : leanings) {
            guess[leaning] = 1;
        }
        rivals_.push_back({PlacementModel(guess, spread), trust});
    };
    add_rival({}, 0, 0.55);
    add_rival({}, 0.4, 0.04);
    add_rival({}, 1, 0.03);
    add_rival({leaning::repeat}, 0, 0.01);
    add_rival({leaning::favourite}, 0, 0.01);
    add_rival({leaning::turned_repeat}, 0, 0.01);
    add_rival({leaning::turned_favourite}, 0.7, 0.01);
    if (equilibrium) {
        add_rival({leaning::equilibrium_berth, leaning::equilibrium_pair}, 0, 0.25);
        add_rival({leaning::equilibrium_berth, leaning::equilibrium_pair}, 0.4, 0.05);
        add_rival({leaning::equilibrium_berth, leaning::equilibrium_pair}, 1, 0.04);
    }
}

void Habits::learn(const Layout& layout, std::span<const int> shots) {
    if (!can_learn(terms())) {
        return;
    }
    if (!leanings_) {
        begin();
    }
    const std::vector<Choice> choices = choices_in(terms(), *leanings_, layout);
    judge(choices);
    for (Rival& rival : rivals_) {
        rival.model.learn(choices);
    }
    leanings_->add_game(layout, shots);
}

// Bayes's rule, with a little of the first trust given back each game (Herbster and Warmuth's fixed share).
void Habits::judge(std::span<const Choice> choices) {
    std::vector<double> logs;
    logs.reserve(rivals_.size());
    for (const Rival& rival : rivals_) {
        logs.push_back(rival.model.log_chance(choices));
    }
    const double best = std::ranges::max(logs);
    double total = 0;
    for (std::size_t at = 0; at < rivals_.size(); ++at) {
        total += rivals_[at].trust *= inference::exp_of(logs[at] - best);
    }
    for (Rival& rival : rivals_) {
        rival.trust = (1 - chance_of_a_change) * rival.trust / total + chance_of_a_change * rival.first_trust;
    }
}

Forecast Habits::forecast() const {
    if (!leanings_) {
        return {weights_from_logs(first_prior_logs(terms()).value_or(std::vector<double>()))};
    }
    if (rivals_.front().trust >= trust_to_be_uniform) {
        return {.blur = 0};
    }
    const inference::BerthIndex& berth_index = terms().berth_index();
    Forecast mixed{Weights(terms().count()), Forecast::usual_blur * (1 - rivals_.front().trust)};
    Weights own(terms().count());
    for (const Rival& rival : rivals_) {
        for (int term = 0; term < terms().count(); ++term) {
            own[term] = rival.model.weight(leanings_->of(term));
        }
        for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
            const auto first = own.begin() + berth_index.first_berth(kind);
            const auto end = own.begin() + berth_index.first_berth(kind + 1);
            const double mean = std::accumulate(first, end, 0.0) / static_cast<double>(end - first);
            std::transform(first, end, first, [&](double weight) { return weight / mean; });
        }
        for (int term = 0; term < terms().count(); ++term) {
            // No record is worth a prior that one surprise would make useless.
            mixed.weights[term] +=
                rival.trust * std::clamp(own[term], 1e-3, term < terms().berth_count() ? 1e3 : 30);
        }
    }
    return mixed;
}

}  // namespace seabattle::bots
