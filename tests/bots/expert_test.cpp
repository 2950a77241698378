#include <algorithm>
#include <set>

#include "bots/placers/placer.hpp"
#include "bots/shooters/cover.hpp"
#include "bots/shooters/endgame.hpp"
#include "protocol/fleet_sampler.hpp"
#include "protocol/geometry.hpp"
#include "protocol/shape.hpp"
#include "tests/bots/matches.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

/// The mean over every berth of a lone ship, each in a match of its own.
double mean_over_berths(const Rules& rules) {
    const Berths berths(rules);
    double shots = 0;
    for (const Berth berth : berths.of_kind(0)) {
        shots += shots_to_sink(rules, *bots::search_shooter(rules, Random(1)), berths.fleet({&berth, 1}));
    }
    return shots / static_cast<double>(berths.of_kind(0).size());
}

}  // namespace

TEST_CASE("the search comes between greedy play and the known optimum on small boards") {
    CHECK(mean_over_berths({.width = 3, .height = 3, .fleet = {{"boat", 1, line_shape(2)}}}) == Approx(4.5));
    const double shots = mean_over_berths({.width = 4, .height = 4, .fleet = {{"boat", 1, line_shape(3)}}});
    CHECK(shots >= 5.625);
    CHECK(shots < 5.75);
}

TEST_CASE("the search improves on firing at the likeliest cell") {
    const inference::BerthIndex berth_index(
        Rules{.width = 5, .height = 5, .fleet = {{"a", 1, line_shape(3)}, {"b", 1, line_shape(2)}}});
    const std::vector<double> flat(berth_index.berth_count(), 1);
    bots::Endgame endgame;
    CHECK_FALSE(endgame.list_fleets(inference::Evidence(berth_index), flat, 100));
    REQUIRE(endgame.list_fleets(inference::Evidence(berth_index), flat, 5000));
    const bots::Endgame::Choice choice = endgame.search(10'000'000);
    CHECK(choice.misses < choice.greedy_misses);
}

TEST_CASE("the minimum covers of a two-cell ship's berths") {
    using enum bots::Cover;
    const auto covers = [](int width) {
        const inference::BerthIndex berth_index(
            Rules{.width = width, .height = 1, .fleet = {{"boat", 1, line_shape(2)}}});
        return bots::minimum_covers(inference::Evidence(berth_index), 0);
    };
    CHECK(covers(5) == std::vector{in_none, in_all, in_none, in_all, in_none});
    CHECK(covers(4) == std::vector{in_some, in_some, in_some, in_some});
}

TEST_CASE("the search shooter learns how fleets are placed") {
    const Rules& rules = *find_preset("american");
    const FleetSampler sampler(rules);
    Random random(9);
    const auto shooter = bots::search_shooter(rules, Random(1));
    const auto late_mean = [&](const std::function<Fleet()>& fleet) {
        mean_shots(rules, *shooter, 10, fleet);
        return mean_shots(rules, *shooter, 10, fleet);
    };
    Fleet favourite = sampler.uniform(random);
    SECTION("one fleet again and again") {
        CHECK(late_mean([&] { return favourite; }) < 18);
    }
    SECTION("one fleet, turned") {
        CHECK(late_mean([&] {
                  Fleet fleet = favourite;
                  turn_at_random(rules, fleet, random);
                  return fleet;
              }) < 25);
    }
    SECTION("every ship along an edge") {
        const auto hugs_an_edge = [&](const Berth berth) {
            return std::ranges::all_of(sampler.berths().cells(berth),
                                       [&](Cell cell) { return at_edge(rules, cell); });
        };
        CHECK(late_mean([&] {
                  std::vector<Berth> chosen;
                  CellSet blocked;
                  while (chosen.size() < 5) {
                      const auto berth =
                          free_berth(sampler.berths(), static_cast<int>(chosen.size()), blocked, random);
                      if (hugs_an_edge(berth.value())) {
                          sampler.berths().block(chosen.emplace_back(*berth), blocked);
                      }
                  }
                  return sampler.berths().fleet(chosen);
              }) < 33);
    }
}

TEST_CASE("the perimeter placer leaves the submarines most of the board, in many ways") {
    const Rules& rules = *find_preset("classic");
    const auto placer = bots::perimeter_placer(rules, Random(1));
    std::set<std::vector<Cells>> arrangements;
    double room = 0;
    for (int game = 0; game < 100; ++game) {
        std::vector<Cells> larger = ship_cells(placer->place());
        larger.resize(6);
        arrangements.insert(larger);
        Board board(rules);
        for (const Cells& cells : larger) {
            board.apply({.type = EventType::sacrifice, .cells = cells});
        }
        room += static_cast<double>(std::ranges::count(board.marks(), mark::open)) / 100;
    }
    CHECK(room > 57);
    CHECK(arrangements.size() > 90);
}

}  // namespace seabattle::test
