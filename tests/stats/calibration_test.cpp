// Calibrations of simulated knobs, whose true strength is known.
#include "arena/tools/calibrate/calibration.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/stats/rating.hpp"
#include "arena/tools/calibrate/result.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

/// Elo, by a setting from 0 to 100.
using Truth = std::function<double(double)>;

constexpr double rival_elo = 250;

const Truth straight = [](double setting) { return 5 * setting; };
const Truth levelling_off = [](double setting) { return 800 * (1 - std::exp(-setting / 15)); };
const Truth late_rise = [](double setting) { return 600 / (1 + std::exp((70 - setting) / 6)); };

tools::CalibrationResult calibrated(const Truth& truth, tools::CalibrationGoal goal, std::uint64_t seed,
                                    bool is_coarse = false) {
    constexpr int length = 20;
    tools::Calibration calibration{.knob = {"skill", 0, is_coarse ? 2.0 : 100.0, {}, is_coarse},
                                   .goal = goal,
                                   .others = std::vector<std::string>(goal.has_match ? 1 : 0, "rival"),
                                   .match_length = length,
                                   .match_budget = static_cast<int>(goal.usual_games() / length)};
    Random random(seed);
    const auto elo_of = [&](stats::CurvePlayer player) {
        return player.other < 0 ? truth(100 * player.share) : rival_elo;
    };
    while (!calibration.is_complete) {
        for (const stats::CurvePair& pair : calibration.next_round()) {
            stats::CurveMatch& match = calibration.matches.emplace_back(stats::CurveMatch{pair, length});
            for (int game = 0; game < length; ++game) {
                match.points += random.chance(stats::score_of_elo(elo_of(pair.a) - elo_of(pair.b))) ? 1 : 0;
            }
        }
        calibration.end_round();
    }
    return tools::result_of(calibration);
}

std::vector<double> true_steps(const Truth& truth, const tools::CalibrationResult& result) {
    std::vector<double> steps;
    for (std::size_t level = 1; level < result.levels.size(); ++level) {
        steps.push_back(stats::score_of_elo(truth(result.levels[level].value.value) -
                                            truth(result.levels[level - 1].value.value)));
    }
    return steps;
}

bool covers(const tools::Estimate& estimate, double value) {
    return estimate.interval.low <= value && value <= estimate.interval.high;
}

TEST_CASE("With the usual games, four levels are even to within 5 points in 9 runs of 10", "[simulation]") {
    constexpr int runs = 40;
    const Truth& truth = std::array{&straight, &levelling_off, &late_rise}[GENERATE(0, 1, 2)][0];
    int even = 0;
    int covered = 0;
    for (int run = 0; run < runs; ++run) {
        const tools::CalibrationResult result = calibrated(truth, {.levels = 4}, run);
        REQUIRE(result.levels.size() == 4);
        const auto [least, most] = std::ranges::minmax(true_steps(truth, result));
        even += most - least <= 0.05 ? 1 : 0;
        covered += covers(result.levels[2].elo, truth(result.levels[2].value.value) - truth(0)) ? 1 : 0;
    }
    CAPTURE(truth(50), even, covered);
    CHECK(even >= 0.9 * runs);
    CHECK(covered >= 0.85 * runs);
}

TEST_CASE("A step is counted down from the strongest, for as many levels as fit") {
    const tools::CalibrationResult result = calibrated(straight, {.levels = 6, .step = 0.7}, 1);
    REQUIRE(result.levels.size() == 4);
    CHECK(result.levels.back().value.value == 100);
    CHECK_FALSE(result.levels.front().score.value());
    for (const double step : true_steps(straight, result)) {
        CHECK(std::abs(step - 0.7) < 0.035);
    }
    CHECK(std::abs(*result.levels.back().score.value() - 0.7) < 0.06);
    CHECK_THAT(result.findings.at(1), Has("Only 4 levels fit: the range is too short"));
}

TEST_CASE("A knob of three settings gives what it can, and says that those miss the aim") {
    const tools::CalibrationResult steps = calibrated(straight, {.levels = 4, .step = 0.6}, 1, true);
    CHECK(steps.levels.size() == 3);
    CHECK_THAT(steps.findings.at(1), Has("Only 3 levels fit: the range is too coarse"));
    CHECK_THAT(steps.findings.back(), Has("the fresh games show otherwise"));

    const Truth steep = [](double setting) { return 8 * setting; };
    CHECK_THAT(calibrated(steep, {.has_match = true}, 1, true).findings.back(),
               Has("No fair match for rival"));
}

TEST_CASE("A match is the setting as strong as the rival, or is said to be out of reach") {
    const tools::CalibrationResult found = calibrated(straight, {.has_match = true}, 1);
    CHECK(covers(found.match->value, 50));
    CHECK(found.match->value.interval.half_width() < 4);
    const Truth weak = [](double setting) { return setting; };
    CHECK_THAT(calibrated(weak, {.has_match = true}, 1).findings.back(), Has("No setting is a fair match"));
}

TEST_CASE("A knob is said to do nothing, to weaken, or to do both") {
    int idle = 0;
    for (int run = 0; run < 20; ++run) {
        idle += calibrated([](double) { return 0.0; }, {.levels = 4}, run).levels.empty() ? 1 : 0;
    }
    CHECK(idle >= 18);

    const tools::CalibrationResult reversed = calibrated([](double noise) { return -4 * noise; }, {3}, 1);
    CHECK(reversed.effect == tools::KnobEffect::weaker);
    CHECK(reversed.levels.front().value.value == 100);
    CHECK(reversed.levels.back().value.value == 0);

    const Truth peak = [](double setting) { return -std::pow(setting - 60, 2) / 8; };
    const tools::CalibrationResult peaked = calibrated(peak, {3}, 1);
    CHECK_THAT(peaked.findings.front(), Has("More is not always stronger"));
    CHECK(stats::score_of_elo(peak(peaked.levels.back().value.value)) > 0.45);
}

}  // namespace
}  // namespace seabattle::test
