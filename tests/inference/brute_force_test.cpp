// Every fleet of a small board is put before the real referee, and those that give the same answers are
// counted.
#include <algorithm>

#include "arena/games/battleship/waters.hpp"
#include "bots/inference/posterior.hpp"
#include "protocol/random.hpp"
#include "protocol/shape.hpp"
#include "tests/support/catch.hpp"

namespace seabattle {
namespace {

using games::Waters;
using inference::Posterior;

Rules small_rules(Random& random) {
    const std::vector<Cells> shapes{
        line_shape(1), line_shape(2), line_shape(2), line_shape(3), {{0, 0}, {1, 0}, {0, 1}}};
    Rules rules{.width = 3 + random.below(3), .height = 3 + random.below(2)};
    for (int ships = 2 + random.below(4); ships > 0; ships -= rules.fleet.back().count) {
        rules.fleet.push_back({std::to_string(ships), 1 + random.below(ships), random.pick(shapes)});
    }
    rules.touching = static_cast<Touching>(random.below(3));
    rules.turn = TurnOrder::alternate;
    rules.hit_report = static_cast<HitReport>(random.below(3));
    rules.sunk_report = static_cast<SunkReport>(random.below(2));
    rules.shots = 1 + random.below(3);
    return rules;
}

bool all_fleets(const Berths& berths, std::vector<Berth>& chosen, std::size_t from, const CellSet& blocked,
                std::vector<Waters>& fleets) {
    const std::span<const int> kinds = berths.largest_first();
    const std::size_t ship = chosen.size();
    if (ship == kinds.size()) {
        fleets.emplace_back(berths.rules(), 1).place(berths.fleet(chosen));
        return fleets.size() <= 4000;
    }
    const std::span<const Berth> all = berths.of_kind(kinds[ship]);
    for (std::size_t at = ship > 0 && kinds[ship] == kinds[ship - 1] ? from : 0; at < all.size(); ++at) {
        if (berths.fits(all[at], blocked)) {
            CellSet after = blocked;
            berths.block(all[at], after);
            chosen.push_back(all[at]);
            if (!all_fleets(berths, chosen, at + 1, after, fleets)) {
                return false;
            }
            chosen.pop_back();
        }
    }
    return true;
}

/// Plays a random salvo or sacrifice on the first fleet, and drops the fleets that answer otherwise.
std::vector<Event> play_on(const Rules& rules, std::vector<Waters>& fleets, Random& random) {
    Cells salvo;
    for (int index = 0; index < rules.cell_count(); ++index) {
        if (fleets.front().board().can_fire_at(rules.cell(index))) {
            salvo.push_back(rules.cell(index));
        }
    }
    random.shuffle(salvo);
    salvo.resize(std::min<std::size_t>(salvo.size(), rules.shots));
    const bool gives_up = !rules.blind() && fleets.front().ship_at(salvo.front()) >= 0 && random.chance(0.2);
    const auto answer = [&](Waters& waters) {
        std::vector<Event> events;
        if (!gives_up) {
            waters.land(salvo, events);
        } else if (waters.ship_at(salvo.front()) >= 0) {
            waters.give_up(salvo.front(), events);
        }
        return events;
    };
    std::vector<Event> told = answer(fleets.front());
    std::vector<Waters> alike{fleets.front()};
    for (std::size_t at = 1; at < fleets.size(); ++at) {
        if (answer(fleets[at]) == told) {
            alike.push_back(std::move(fleets[at]));
        }
    }
    fleets = std::move(alike);
    return told;
}

std::vector<double> fleets_covering(const Rules& rules, const std::vector<Waters>& fleets) {
    std::vector<double> covering(rules.cell_count());
    for (const Waters& waters : fleets) {
        for (int index = 0; index < rules.cell_count(); ++index) {
            covering[index] += waters.ship_at(rules.cell(index)) >= 0 ? 1 : 0;
        }
    }
    return covering;
}

}  // namespace

TEST_CASE("every method agrees with brute force on small boards") {
    Random random(11);
    std::array<int, 3> answered{};
    double sampled_share = 0;
    int positions = 0;
    for (int rule_sets = 0; rule_sets < 150;) {
        const Rules rules = small_rules(random);
        const inference::BerthIndex berth_index(rules);
        std::vector<Waters> fleets;
        std::vector<Berth> chosen;
        if (!all_fleets(berth_index.berths(), chosen, 0, {}, fleets) || fleets.empty()) {
            continue;
        }
        CAPTURE(++rule_sets);
        random.shuffle(fleets);
        inference::Evidence evidence(berth_index);
        while (true) {
            const auto count = static_cast<double>(fleets.size());
            const std::vector<double> covering = fleets_covering(rules, fleets);
            const std::array<std::optional<Posterior>, 3> results{
                inference::count_exactly(evidence), inference::count_by_ships(evidence, 100'000'000),
                inference::count_by_cells(evidence)};
            for (std::size_t method = 0; method < results.size(); ++method) {
                if (results[method]) {
                    CAPTURE(method);
                    ++answered[method];
                    REQUIRE(results[method]->fleets == count);
                    REQUIRE(results[method]->covering == covering);
                }
            }
            const Posterior sampled = inference::sample_fleets(evidence, 20'000);
            CHECK_FALSE(sampled.exact);
            sampled_share += sampled.fleets / count;
            ++positions;
            if (fleets.front().ships_afloat() == 0) {
                break;
            }
            evidence.hear(play_on(rules, fleets, random));
        }
    }
    CHECK(answered[0] == positions);
    CHECK(answered[1] == positions);
    CHECK(answered[2] > positions / 2);
    CHECK(sampled_share / positions == Approx(1).margin(0.01));
}

TEST_CASE("the scan under a prior agrees with brute force") {
    Random random(12);
    for (int rule_sets = 0; rule_sets < 40;) {
        const Rules rules = small_rules(random);
        const inference::BerthIndex berth_index(rules);
        std::vector<Waters> fleets;
        std::vector<Berth> chosen;
        if (rules.blind() || !all_fleets(berth_index.berths(), chosen, 0, {}, fleets) || fleets.empty()) {
            continue;
        }
        CAPTURE(++rule_sets);
        random.shuffle(fleets);
        inference::Evidence evidence(berth_index);
        evidence.hear(play_on(rules, fleets, random));
        std::vector<double> prior(berth_index.berth_count());
        std::ranges::generate(prior, [&] { return 0.1 + 3 * random.unit(); });

        std::vector<double> expected(prior.size());
        double total = 0;
        for (const Waters& waters : fleets) {
            double weight = 1;
            for (const auto& ship : waters.fleet()->ships) {
                weight *= prior[berth_index.find(ship.kind, ship.cells)];
            }
            for (const auto& ship : waters.fleet()->ships) {
                expected[berth_index.find(ship.kind, ship.cells)] += weight;
            }
            total += weight;
        }
        std::vector<double> ships;
        inference::ScanMemory memory;
        REQUIRE(inference::weigh_by_cells(evidence, prior, memory, ships));
        for (int kind = 0; kind < berth_index.kind_count(); ++kind) {
            for (const int berth : evidence.live(kind)) {
                REQUIRE(ships[berth] == Approx(expected[berth] / total).margin(1e-9));
            }
        }
    }
}

}  // namespace seabattle
