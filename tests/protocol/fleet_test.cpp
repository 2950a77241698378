#include <cmath>

#include "protocol/fleet_sampler.hpp"
#include "protocol/reason.hpp"
#include "protocol/shape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitized.hpp"

using namespace seabattle;

namespace {

using Quadrant = std::array<std::array<double, 5>, 5>;

// The exact chance that a cell holds a ship, over all legal fleets.
constexpr Quadrant classic_chances{{{.2363, .2253, .2564, .2517, .2474},
                                    {.2253, .1477, .1678, .1548, .1547},
                                    {.2564, .1678, .2039, .1926, .1946},
                                    {.2517, .1548, .1926, .1782, .1804},
                                    {.2474, .1547, .1946, .1804, .1825}}};
constexpr Quadrant american_chances{{{.0800, .1149, .1435, .1587, .1667},
                                     {.1149, .1426, .1655, .1777, .1842},
                                     {.1435, .1655, .1841, .1941, .1994},
                                     {.1587, .1777, .1941, .2034, .2084},
                                     {.1667, .1842, .1994, .2084, .2136}}};

/// The worst cell's distance from its exact chance, in standard errors.
double worst_error(const std::string& preset, const Quadrant& chances,
                   Fleet (FleetSampler::*draw)(Random&) const) {
    constexpr int draws = 20'000;
    const FleetSampler sampler(*find_preset(preset));
    Random random(2);
    std::array<int, 100> counts{};
    for (int i = 0; i < draws; ++i) {
        for (const Ship& ship : (sampler.*draw)(random).ships) {
            for (const Cell cell : ship.cells) {
                ++counts[cell.y * 10 + cell.x];
            }
        }
    }
    double worst = 0;
    for (int index = 0; index < 100; ++index) {
        const double chance =
            chances[std::min(index / 10, 9 - index / 10)][std::min(index % 10, 9 - index % 10)];
        worst = std::max(
            worst, std::abs(1.0 * counts[index] / draws - chance) / std::sqrt(chance * (1 - chance) / draws));
    }
    return worst;
}

bool is_legal(const Rules& rules, const Fleet& fleet) {
    return accept_fleet(rules, ship_cells(fleet), fleet.mines) == fleet;
}

const Rules two_ships{.name = "tiny",
                      .width = 5,
                      .height = 4,
                      .fleet = {{"cruiser", 1, line_shape(3)}, {"boat", 1, line_shape(1)}}};

}  // namespace

TEST_CASE("Automatic fleets are uniform, and fleets placed ship by ship are not", "[simulation]") {
    CHECK(worst_error("classic", classic_chances, &FleetSampler::uniform) < 4);
    CHECK(worst_error("american", american_chances, &FleetSampler::uniform) < 4);
    CHECK(worst_error("classic", classic_chances, &FleetSampler::sequential) > 8);
    for (const Rules& rules : presets()) {
        CHECK(FleetSampler(rules).is_uniform());
    }
}

TEST_CASE("A fleet too tight for independent draws is still placed", "[simulation]") {
    Rules rules = GENERATE(Rules{.width = 9, .height = 9, .fleet = {{"boat", 25, line_shape(1)}}},
                           Rules{.fleet = {{"boat", 50, line_shape(1)}}, .touching = Touching::corners},
                           Rules{.fleet = {{"long", 20, line_shape(5)}}, .touching = Touching::any},
                           Rules{.width = 26,
                                 .height = 26,
                                 .fleet = {{"long", 30, line_shape(6)}, {"short", 34, line_shape(2)}},
                                 .mines = 9});
    const FleetSampler sampler(rules);
    Random random(3);
    CHECK_FALSE(sampler.is_uniform());
    CHECK(is_legal(rules, sampler.uniform(random)));
    CHECK(is_legal(rules, sampler.sequential(random)));
}

TEST_CASE("Every drawn fleet is legal") {
    Random random(4);
    for (int round = 0; round < (test::sanitized ? 6 : 100); ++round) {
        const Rules rules = test::random_rules(random);
        const FleetSampler sampler(rules);
        for (const Fleet& fleet : {sampler.uniform(random), sampler.sequential(random)}) {
            CHECK_NOTHROW(accept_fleet(rules, ship_cells(fleet), fleet.mines));
        }
    }
}

TEST_CASE("A wrong fleet is refused with a sentence that names the ships") {
    const Cells cruiser{{2, 0}, {0, 0}, {1, 0}};
    const auto accept = [](std::vector<Cells> ships, Touching touching = Touching::none, int mine_count = 0,
                           Cells mines = {}) {
        Rules rules = two_ships;
        rules.touching = touching;
        rules.mines = mine_count;
        return accept_fleet(rules, std::move(ships), std::move(mines));
    };
    CHECK(accept({{{4, 3}}, cruiser}).ships == std::vector<Ship>{{0, line_shape(3)}, {1, {{4, 3}}}});
    CHECK_THROWS_WITH(accept({cruiser, {{3, 1}}}),
                      "boat at D2 touches cruiser at A1-C1; tiny rules need a gap");
    CHECK_NOTHROW(accept({cruiser, {{3, 1}}}, Touching::corners));
    CHECK_THROWS_WITH(accept({cruiser, {{3, 0}}}, Touching::corners), Has("only corners"));
    CHECK_NOTHROW(accept({cruiser, {{3, 0}}}, Touching::any));
    CHECK_THROWS_WITH(accept({cruiser, {{1, 0}}}, Touching::any), Has("overlaps"));
    CHECK_THROWS_WITH(accept({cruiser}), Has("has 1 ship; tiny rules need 2"));
    CHECK_THROWS_WITH(accept({{{0, 0}}, {{4, 3}}}), Has("one boat too many"));
    CHECK_THROWS_WITH(accept({{{0, 0}, {1, 0}, {1, 1}}, {{4, 3}}}), Has("shape of no ship"));
    CHECK_THROWS_WITH(accept({{{0, 0}, {0, 0}, {1, 0}}, {{4, 3}}}), Has("shape of no ship"));
    CHECK_THROWS_WITH(accept({cruiser, {}}), Has("shape of no ship"));
    CHECK_THROWS_WITH(accept({cruiser, {{3, 4}}}), Has("off the board") && Has("swapped"));
    CHECK_THROWS_WITH(accept({cruiser, {{-1, 0}}}), Has("off the board"));
    CHECK_NOTHROW(accept({cruiser, {{4, 3}}}, Touching::none, 1, {{3, 0}}));
    CHECK_THROWS_WITH(accept({cruiser, {{4, 3}}}, Touching::none, 1), Has("0 mines"));
    CHECK_THROWS_WITH(accept({cruiser, {{4, 3}}}, Touching::none, 1, {{1, 0}}), Has("lies on cruiser"));
    CHECK_THROWS_WITH(accept({cruiser, {{4, 3}}}, Touching::none, 2, {{3, 0}, {3, 0}}), Has("two mines"));
}

TEST_CASE("Where two names share a shape, they go out in the order of the rules") {
    const Rules rules{.fleet = {{"cruiser", 1, line_shape(1)}, {"submarine", 1, line_shape(1)}}};
    CHECK(accept_fleet(rules, {{{5, 5}}, {{0, 0}}}, {}).ships ==
          std::vector<Ship>{{0, {{5, 5}}}, {1, {{0, 0}}}});
}
