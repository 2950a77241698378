#include <algorithm>
#include <cmath>
#include <map>

#include "bots/inference/arithmetic.hpp"
#include "bots/priors/berth_prior.hpp"
#include "bots/priors/equilibrium.hpp"
#include "bots/priors/habits.hpp"
#include "bots/priors/stirring.hpp"
#include "protocol/geometry.hpp"
#include "protocol/shape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"

namespace seabattle::test {
namespace {

constexpr int destroyer = 4;

int relation_of(const bots::FleetTerms& terms, const Cells& cruiser, const Cells& other) {
    const inference::BerthIndex& berth_index = terms.berth_index();
    return terms.pair(terms.pair_term(berth_index.find(2, cruiser), berth_index.find(destroyer, other)))
        .relation;
}

void show_fleets(bots::Habits& habits, const Rules& placed_by, int games, Random& random) {
    const FleetSampler sampler(placed_by);
    for (int game = 0; game < games; ++game) {
        habits.learn(habits.terms().layout_of(sampler.uniform(random)), {});
    }
}

}  // namespace

TEST_CASE("the exponential and the logarithm are near the true ones") {
    for (const double x : {-12.0, -1.0, 0.0, 0.3, 7.0}) {
        CHECK(inference::exp_of(x) == Approx(std::exp(x)).epsilon(0.005));
        CHECK(inference::log_of(std::exp(x)) == Approx(x).margin(0.005));
    }
}

TEST_CASE("two ships have the relation that the board shows") {
    using namespace bots::relation;
    const bots::FleetTerms terms(*find_preset("american"));
    const Cells cruiser{{3, 3}, {4, 3}, {5, 3}};
    const auto [other, expected] = GENERATE(table<Cells, int>({{{{9, 3}, {9, 4}}, far},
                                                               {{{3, 6}, {4, 6}}, two_apart},
                                                               {{{7, 5}, {8, 5}}, one_apart},
                                                               {{{7, 3}, {8, 3}}, one_apart + 2},
                                                               {{{3, 1}, {4, 1}}, one_apart + 3},
                                                               {{{1, 2}, {2, 2}}, corner},
                                                               {{{6, 3}, {7, 3}}, in_line},
                                                               {{{4, 4}, {4, 5}}, crosswise},
                                                               {{{3, 4}, {4, 4}}, alongside},
                                                               {{{5, 3}, {5, 4}}, clash}}));
    CHECK(relation_of(terms, cruiser, other) == expected);
}

TEST_CASE("on any rules a relation is the same both ways, and a clash is what the referee refuses") {
    Random random(11);
    for (int rule_set = 0; rule_set < 12; ++rule_set) {
        const bots::FleetTerms terms(random_rules(random));
        const inference::BerthIndex& berth_index = terms.berth_index();
        int wrong = 0;
        for (int pair = 0; pair < 300 && terms.has_relations(); ++pair) {
            const int a = random.below(terms.berth_count());
            const int b = random.below(terms.berth_count());
            CellSet blocked;
            berth_index.berths().block(berth_index.place(a), blocked);
            const bool clashes = terms.pair(terms.pair_term(a, b)).relation == bots::relation::clash;
            wrong += terms.pair_term(a, b) != terms.pair_term(b, a) ||
                     clashes == berth_index.berths().fits(berth_index.place(b), blocked);
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("fleets are drawn in proportion to their weights") {
    const Rules rules{.width = 3,
                      .height = 2,
                      .fleet = {{"a", 1, line_shape(2)}, {"b", 1, line_shape(1)}},
                      .touching = Touching::any};
    const bots::FleetTerms terms(rules);
    const FleetSampler sampler(rules);
    Random random(12);
    bots::Weights weights(terms.count());
    std::ranges::generate(weights, [&] { return 0.2 + 2 * random.unit(); });
    constexpr int draws = 6000;
    std::map<bots::Layout, int> counts;
    for (int draw = 0; draw < draws; ++draw) {
        ++counts[bots::draw(terms, weights, sampler, random)];
    }
    REQUIRE(counts.size() == 28);
    const auto weight_of = [&](const bots::Layout& fleet) {
        return weights[fleet[0]] * weights[fleet[1]] * weights[terms.pair_term(fleet[0], fleet[1])];
    };
    double total = 0;
    for (const auto& entry : counts) {
        total += weight_of(entry.first);
    }
    for (const auto& [fleet, count] : counts) {
        const double expected = draws * weight_of(fleet) / total;
        CHECK(count == Approx(expected).margin(4 * std::sqrt(expected)));
    }
}

TEST_CASE("every preset has an equilibrium that is the same on a turned board") {
    for (const Rules& rules : presets()) {
        CAPTURE(rules.name);
        const bots::FleetTerms terms(rules);
        const auto logs = bots::equilibrium_logs(terms);
        REQUIRE(logs);
        CHECK(std::ranges::max(*logs) > std::ranges::min(*logs) + 0.5);
        int unequal = 0;
        for (int berth = 0; berth < terms.berth_count(); ++berth) {
            const int image =
                terms.berth_index().find(terms.berth_index().kind(berth), terms.image(berth, 5));
            unequal += (*logs)[image] != (*logs)[berth];
        }
        CHECK(unequal == 0);
    }
}

TEST_CASE("the equilibrium follows the ships, however the rules list them, and other rules have none") {
    const bots::FleetTerms preset(*find_preset("american"));
    Rules rules = preset.rules();
    rules.fleet = {{"small", 1, {{0, 0}, {0, 1}}},
                   {"twin", 2, line_shape(3)},
                   {"huge", 1, line_shape(5)},
                   {"large", 1, line_shape(4)}};
    const bots::FleetTerms listed(rules);
    const auto logs_of = [](const bots::FleetTerms& terms, int small_kind, int twin_kind) {
        const int small = terms.berth_index().find(small_kind, {{0, 0}, {1, 0}});
        const int twin = terms.berth_index().find(twin_kind, {{0, 1}, {1, 1}, {2, 1}});
        const std::vector<double> logs = bots::equilibrium_logs(terms).value();
        return std::array{logs[small], logs[twin], logs[terms.pair_term(small, twin)]};
    };
    CHECK(logs_of(listed, 0, 1) == logs_of(preset, destroyer, 2));
    rules.width = 11;
    CHECK_FALSE(bots::equilibrium_logs(bots::FleetTerms(rules)));
    CHECK(bots::Habits(rules).forecast().weights.empty());
}

TEST_CASE("a match starts at the first prior, and uniform fleets are soon taken for what they are",
          "[simulation]") {
    const Rules& rules = *find_preset(GENERATE("classic", "american"));
    Random random(8);
    int flat = 0;
    for (int match = 0; match < 10; ++match) {
        bots::Habits habits(rules);
        CHECK(habits.forecast().weights == bots::weights_from_logs(*bots::first_prior_logs(habits.terms())));
        show_fleets(habits, rules, 15, random);
        for (int game = 0; game < 20; ++game) {
            show_fleets(habits, rules, 1, random);
            flat += habits.forecast().weights.empty() ? 1 : 0;
        }
    }
    CHECK(flat > 150);
}

TEST_CASE("ships that never touch are expected not to, until they do") {
    const Rules& rules = *find_preset("american");
    Rules apart = rules;
    apart.touching = Touching::none;
    bots::Habits habits(rules);
    const inference::BerthIndex& berth_index = habits.terms().berth_index();
    inference::Evidence evidence(berth_index);
    evidence.hear(std::vector<Event>{{.cell = {4, 4}, .result = ShotResult::hit}});
    Random random(10);
    const auto odds_of_touching = [&] {
        bots::BerthPrior prior(habits.terms());
        prior.start_game({habits.forecast().weights, 0}, random);
        const std::span<const double> weights = prior.update(evidence);
        return weights[berth_index.find(destroyer, {{4, 5}, {5, 5}})] /
               weights[berth_index.find(destroyer, {{4, 8}, {5, 8}})];
    };
    show_fleets(habits, apart, 15, random);
    CHECK(odds_of_touching() < 0.2);
    show_fleets(habits, rules, 10, random);
    CHECK(odds_of_touching() > 0.7);
}

}  // namespace seabattle::test
