#include "bots/training/attack/prior_fit.hpp"

#include <algorithm>
#include <cmath>

#include "bots/priors/stirring.hpp"
#include "bots/training/term_groups.hpp"

namespace seabattle::training {
namespace {

constexpr int fit_steps = 500;
constexpr int fleets_a_step = 40;

/// The spreads of the normal priors on a class's value, and on a single berth's, which breaks the symmetry.
struct Freedom {
    double of_class;
    double of_berth;
};

/// The log of the chance of each ship given the others. Adds its slope by term to `slopes`.
double log_chance(const bots::FleetTerms& terms, const bots::Weights& weights, const bots::Layout& layout,
                  std::span<double> slopes) {
    double sum = 0;
    std::vector<double> odds;
    for (std::size_t ship = 0; ship < layout.size(); ++ship) {
        const std::vector<int> berths = terms.free_berths(layout, ship);
        odds.assign(berths.size(), 1);
        double total = 0;
        for (std::size_t at = 0; at < berths.size(); ++at) {
            terms.for_each_term(layout, ship, berths[at], [&](int term) { odds[at] *= weights[term]; });
            total += odds[at];
        }
        for (std::size_t at = 0; at < berths.size(); ++at) {
            const bool is_chosen = berths[at] == layout[ship];
            const double surprise = (is_chosen ? 1 : 0) - odds[at] / total;
            terms.for_each_term(layout, ship, berths[at], [&](int term) { slopes[term] += surprise; });
            sum += is_chosen ? std::log(odds[at] / total) : 0;
        }
    }
    return sum;
}

/// By AdaGrad, averaged over its later steps. The values are the groups' and then the berths' own.
std::vector<double> fit_with(Freedom freedom, const bots::FleetTerms& terms, const TermGroups& groups,
                             std::span<const bots::Layout> layouts) {
    std::vector<double> values(groups.count() + terms.berth_count());
    std::vector<double> squares(values.size());
    std::vector<double> mean(terms.count());
    std::size_t next = 0;
    for (int step = 0; step < fit_steps; ++step) {
        std::vector<double> logs = groups.logs(values);
        std::transform(values.begin() + groups.count(), values.end(), logs.begin(), logs.begin(),
                       std::plus());
        const bots::Weights weights = bots::weights_from_logs(logs);
        std::vector<double> by_term(terms.count());
        for (int fleet = 0; fleet < fleets_a_step; ++fleet) {
            log_chance(terms, weights, layouts[next++ % layouts.size()], by_term);
        }
        std::vector<double> slopes(values.size());
        std::copy_n(by_term.begin(), terms.berth_count(), slopes.begin() + groups.count());
        for (int term = 0; term < terms.count(); ++term) {
            mean[term] += (logs[term] - mean[term]) / std::max(1, step + 1 - fit_steps / 2);
            for (const int group : groups.of(term)) {
                slopes[group] += by_term[term];
            }
        }
        for (int at = 0; at < std::ssize(values); ++at) {
            const double spread = at >= groups.count() ? freedom.of_berth
                                                       : (at < groups.classes().count ? freedom.of_class : 2);
            const double pull = fleets_a_step / (spread * spread * static_cast<double>(layouts.size()));
            squares[at] += slopes[at] * slopes[at];
            const double rate = 0.3 / std::sqrt(squares[at] + 1);
            values[at] = (values[at] + rate * slopes[at]) / (1 + rate * pull);
        }
    }
    return mean;
}

}  // namespace

std::vector<double> fit_prior(const bots::FleetTerms& terms, std::span<const bots::Layout> layouts) {
    const TermGroups groups(terms);
    const std::span<const bots::Layout> held_back = layouts.first(layouts.size() / 5);
    std::pair<double, Freedom> best{-HUGE_VAL, {}};
    for (const Freedom freedom : {Freedom{0.1, 0.01}, Freedom{0.5, 0.02}, Freedom{1, 0.5}}) {
        const bots::Weights weights =
            bots::weights_from_logs(fit_with(freedom, terms, groups, layouts.subspan(held_back.size())));
        std::vector<double> unused(terms.count());
        double sum = 0;
        for (const bots::Layout& layout : held_back) {
            sum += log_chance(terms, weights, layout, unused);
        }
        best = sum > best.first ? std::pair(sum, freedom) : best;
    }
    return fit_with(best.second, terms, groups, layouts);
}

}  // namespace seabattle::training
