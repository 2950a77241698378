#include <algorithm>
#include <numeric>
#include <sstream>

#include "bots/priors/equilibrium.hpp"
#include "bots/priors/stirring.hpp"
#include "bots/training/attack/attackers.hpp"
#include "bots/training/attack/prior_fit.hpp"
#include "bots/training/self_play/fortune.hpp"
#include "bots/training/self_play/self_play.hpp"
#include "protocol/geometry.hpp"
#include "protocol/json.hpp"
#include "protocol/shape.hpp"
#include "tests/bots/matches.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

const Rules pond{.name = "pond",
                 .width = 4,
                 .height = 4,
                 .fleet = {{"a", 1, line_shape(3)}, {"b", 1, line_shape(2)}},
                 .touching = Touching::any};

/// A line of `export`, in which "target" has `fleet` and fires row by row at the first `shots` cells.
std::string exported(const Fleet& fleet, int game, int shots = 12) {
    Json ships;
    for (const Ship& ship : fleet.ships) {
        ships.push_back({{"cells", ship.cells}});
    }
    Json moves = Json::array({{{"by", 0}, {"shots", Cells{{3, 2}}}}});
    for (int cell = 0; cell < shots; ++cell) {
        moves.push_back({{"by", 1}, {"shots", Cells{pond.cell(cell)}}});
    }
    const Json placed{{"ships", ships}};
    return json_text({{"game", game},
                      {"bots", {"other", "target"}},
                      {"fleets", {placed, placed}},
                      {"moves", moves}}) +
           "\n";
}

std::vector<training::Sighting> sightings_in(const std::string& text, const std::string& name = "target") {
    std::istringstream lines(text);
    return training::read_sightings(lines, bots::FleetTerms(pond), name);
}

const Fleet on_top{{{0, {{0, 0}, {1, 0}, {2, 0}}}, {1, {{0, 1}, {1, 1}}}}};
const Fleet at_bottom{{{0, {{0, 3}, {1, 3}, {2, 3}}}, {1, {{3, 2}, {3, 3}}}}};

}  // namespace

TEST_CASE("fortune has mean 0, and its slopes are its covariances, over every fleet of a small board") {
    const bots::FleetTerms terms(pond);
    const training::FortuneGauge gauge(terms);
    Random random(4);
    bots::Weights weights(terms.count());
    std::ranges::generate(weights, [&] { return 0.2 + random.unit(); });
    training::Fortune worth{};
    std::ranges::generate(worth, [&] { return random.unit(); });
    std::vector<int> shots(pond.cell_count());
    std::iota(shots.begin(), shots.end(), 0);
    random.shuffle(shots);
    double mean = 0;
    double size = 0;
    std::vector<double> estimated(terms.count());
    std::vector<double> exact(terms.count());
    for (int first = 0; first < terms.berth_index().first_berth(1); ++first) {
        for (const int second : terms.free_berths({first, terms.berth_count() - 1}, 1)) {
            const std::array own{first, second, terms.pair_term(first, second)};
            const double weight = weights[own[0]] * weights[own[1]] * weights[own[2]];
            std::vector<double> slopes(terms.count());
            const training::Fortune fortune = gauge.measure(weights, {first, second}, shots, worth, slopes);
            const double luck = weight * std::inner_product(worth.begin(), worth.end(), fortune.begin(), 0.0);
            mean += luck;
            size += std::abs(luck);
            for (int term = 0; term < terms.count(); ++term) {
                estimated[term] += weight * slopes[term];
                exact[term] += std::ranges::count(own, term) > 0 ? luck : 0;
            }
        }
    }
    CHECK(size > 100);
    CHECK(mean == Approx(0).margin(1e-6));
    CHECK_THAT(estimated, Catch::Matchers::Approx(exact).margin(1e-6));
}

TEST_CASE("self-play moves a lone ship to the corners, where it lasts longer, and repeats itself",
          "[simulation]") {
    const Rules rules{.width = 6, .height = 6, .fleet = {{"boat", 1, line_shape(3)}}};
    std::vector<double> shots;
    const std::vector<double> logs =
        training::self_play(rules, 20, [&](double mean) { shots.push_back(mean); });
    const bots::FleetTerms terms(rules);
    const bots::TermClasses classes(terms);
    const auto log_at = [&](const Cells& cells) {
        return logs[classes.of_term[terms.berth_index().find(0, cells)]];
    };
    CHECK(log_at({{0, 0}, {1, 0}, {2, 0}}) > log_at({{1, 2}, {2, 2}, {3, 2}}) + 0.3);
    CHECK(shots.back() > shots[1]);
    CHECK(training::self_play(rules, 20, [](double /*shots*/) {}) == logs);
}

TEST_CASE("a fitted prior recovers the weights that the fleets were drawn by", "[simulation]") {
    const bots::FleetTerms terms(pond);
    std::vector<double> logs(terms.count());
    const bots::Layout layout = terms.layout_of(on_top);
    const int alongside = terms.pair_term(layout[0], layout[1]);
    logs[layout[0]] = 2;
    logs[alongside] = -1.5;
    const FleetSampler sampler(pond);
    Random random(5);
    std::vector<bots::Layout> layouts(3000);
    std::ranges::generate(layouts,
                          [&] { return bots::draw(terms, bots::weights_from_logs(logs), sampler, random); });
    const std::vector<double> fitted = training::fit_prior(terms, layouts);
    CHECK(fitted[layout[0]] - fitted[layout[0] + 1] == Approx(2).margin(0.4));
    CHECK(fitted[alongside] - fitted[alongside - bots::relation::alongside + bots::relation::crosswise] ==
          Approx(-1.5).margin(0.4));
}

TEST_CASE("the attackers learn a bot's fleets by the game's number, and its search", "[simulation]") {
    std::string games;
    for (int match = 0; match < 300; ++match) {
        games += exported(on_top, 0) + exported(at_bottom, 1);
    }
    const training::Profile profile = training::profile_from_json(
        training::profile_to_json(training::compile_profile(bots::FleetTerms(pond), sightings_in(games))),
        "d");
    const auto shooter = training::attacking_shooter(profile, Random(1));
    CHECK(shots_to_sink(pond, *shooter, on_top) == 5);
    CHECK(shots_to_sink(pond, *shooter, at_bottom) == 5);
    const Fleet fleet = training::attacking_placer(profile, Random(1))->place();
    CHECK(std::ranges::any_of(fleet.ships, [](const Ship& ship) { return ship.cells.front().y == 3; }));
}

TEST_CASE("the attack reads the target's side of a game, and names what it cannot read") {
    const std::vector<training::Sighting> sightings = sightings_in(exported(on_top, 3));
    REQUIRE(sightings.size() == 1);
    CHECK(sightings[0].game == 3);
    CHECK(sightings[0].shots_at_it == std::vector{11});
    CHECK(sightings[0].order[0] < sightings[0].order[15]);
    CHECK_THROWS_WITH(sightings_in(exported(on_top, 0), "nobody"), Has("no game has a bot named \"nobody\""));
    CHECK_THROWS_WITH(sightings_in(exported(on_top, 0) + "{}\n"),
                      Has("line 2 is not an exported game of pond"));
    CHECK_THROWS_WITH(sightings_in(exported(on_top, 0, 17)), Has("line 1"));
    CHECK_THROWS_WITH(training::compile_profile(bots::FleetTerms(pond), sightings),
                      Has("first of its match"));
    CHECK_THROWS_WITH(training::profile_from_json({{"format", 2}}, "d.json"), Has("d.json") && Has("newer"));
    CHECK_THROWS_WITH(training::profile_from_json({{"format", 1}}, "d.json"), Has("d.json is not a profile"));
}

}  // namespace seabattle::test
