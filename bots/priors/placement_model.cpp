#include "bots/priors/placement_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bots/inference/arithmetic.hpp"

namespace seabattle::bots {
namespace {

constexpr double longest_step = 3;  // In standard deviations.

double dot(const Leaning& a, const Leaning& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void add(Leaning& sum, double times, const Leaning& part) {
    for (int at = 0; at < leaning::count; ++at) {
        sum[at] += times * part[at];
    }
}

/// How far from its guess a coefficient is likely to be, at a spread of 1.
double scale_of(int at) {
    if (at == leaning::repeat || at == leaning::turned_repeat) {
        return 0.1;
    }
    if (at >= leaning::first_pair) {
        return at == leaning::touching ? 2 : 1.2;
    }
    if (at < leaning::first_scaled) {
        return at <= leaning::equilibrium_pair ? 0.5 : 0.3;
    }
    return at <= leaning::late ? 0.6 : 0.25;
}

/// By Gauss-Seidel sweeps. A library's solver gives other last digits on other processors.
Leaning solve(const std::array<Leaning, leaning::count>& matrix, const Leaning& target) {
    Leaning solution{};
    for (int sweep = 0; sweep < 25; ++sweep) {
        for (int at = 0; at < leaning::count; ++at) {
            solution[at] += (target[at] - dot(matrix[at], solution)) / matrix[at][at];
        }
    }
    return solution;
}

}  // namespace

std::vector<Choice> choices_in(const FleetTerms& terms, const Leanings& leanings, const Layout& layout) {
    std::vector<Choice> choices(layout.size());
    for (std::size_t ship = 0; ship < layout.size(); ++ship) {
        Choice& choice = choices[ship];
        for (const int berth : terms.free_berths(layout, ship)) {
            choice.chosen = berth == layout[ship] ? choice.berths.size() : choice.chosen;
            Leaning& sum = choice.berths.emplace_back();
            terms.for_each_term(layout, ship, berth, [&](int term) { add(sum, 1, leanings.of(term)); });
        }
    }
    std::erase_if(choices, [](const Choice& choice) { return choice.berths.size() < 2; });
    return choices;
}

PlacementModel::PlacementModel(const Leaning& guess, double spread, double memory)
    : coefficients_(guess), memory_(memory) {
    for (int at = 0; at < leaning::count && spread > 0; ++at) {
        precision_[at][at] = least_precision_[at] = 1 / (spread * scale_of(at) * spread * scale_of(at));
    }
}

double PlacementModel::weight(const Leaning& term) const {
    return inference::exp_of(dot(coefficients_, term));
}

std::vector<double> PlacementModel::chances(const Choice& choice) const {
    std::vector<double> shares(choice.berths.size());
    std::ranges::transform(choice.berths, shares.begin(),
                           [&](const Leaning& berth) { return weight(berth); });
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    std::ranges::transform(shares, shares.begin(), [&](double share) { return share / total; });
    return shares;
}

double PlacementModel::log_chance(std::span<const Choice> choices) const {
    double sum = 0;
    for (const Choice& choice : choices) {
        sum += inference::log_of(chances(choice)[choice.chosen]);
    }
    return sum;
}

void PlacementModel::add_slopes(const Choice& choice, Leaning& slope, Matrix& curvature) const {
    const std::vector<double> shares = chances(choice);
    Leaning mean{};
    for (std::size_t berth = 0; berth < shares.size(); ++berth) {
        add(mean, shares[berth], choice.berths[berth]);
    }
    add(slope, 1, choice.berths[choice.chosen]);
    add(slope, -1, mean);
    for (std::size_t berth = 0; berth < shares.size(); ++berth) {
        Leaning apart = choice.berths[berth];
        add(apart, -1, mean);
        for (int at = 0; at < leaning::count; ++at) {
            add(curvature[at], shares[berth] * apart[at], apart);
        }
    }
}

// Newton's method finds the likeliest coefficients, and the curvature there is the new precision.
void PlacementModel::learn(std::span<const Choice> choices) {
    if (least_precision_[0] == 0) {
        return;
    }
    Matrix before{};
    for (int at = 0; at < leaning::count; ++at) {
        add(before[at], memory_, precision_[at]);
        before[at][at] += (1 - memory_) * least_precision_[at];
    }
    Leaning moved{};
    for (int round = 0; round < 4; ++round) {
        Leaning slope{};
        std::ranges::transform(before, slope.begin(), [&](const Leaning& row) { return -dot(row, moved); });
        precision_ = before;
        for (const Choice& choice : choices) {
            add_slopes(choice, slope, precision_);
        }
        const Leaning step = solve(precision_, slope);
        const double length = std::sqrt(std::abs(dot(step, slope)));
        for (Leaning* sum : {&coefficients_, &moved}) {
            add(*sum, longest_step / std::max(length, longest_step), step);
        }
        if (length < 1.5) {
            break;
        }
    }
}

}  // namespace seabattle::bots
