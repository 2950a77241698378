#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/tools/tune/tuning.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::tools {
namespace {

using Loss = std::function<double(const UnitPoint&)>;

/// The share of the possible gain that 10,000 games recover, where a game's shots vary by 8.
double share_recovered(const Loss& loss, const UnitPoint& start, std::uint64_t seed) {
    const TuningSchedule schedule = *TuningSchedule::within(10'000, 20, static_cast<int>(start.size()));
    const double noise = 8 * std::sqrt(2.0 / (20.0 * static_cast<double>(schedule.repeats)));
    Random random(seed);
    const auto normal = [&] {
        return std::sqrt(-2 * std::log1p(-random.unit())) * std::cos(2 * M_PI * random.unit());
    };
    Spsa search{.steps = schedule.steps, .point = start};
    while (search.step < search.steps) {
        std::vector<Probe> probes;
        std::vector<double> differences;
        while (std::ssize(probes) < schedule.probes) {
            const Probe& probe = probes.emplace_back(search.probe(random, std::vector<double>(start.size())));
            differences.push_back(loss(probe.ends[1]) - loss(probe.ends[0]) + noise * normal());
        }
        search.climb(probes, differences);
    }
    return 1 - loss(search.best()) / loss(start);
}

TEST_CASE("SPSA recovers 80% of a gain of five shots or so, whatever the shape of the hill") {
    const auto squared = [](double value) { return value * value; };
    const std::vector<std::pair<std::string, Loss>> hills{
        {"bowl",
         [&](const UnitPoint& at) {
             return 7 * (squared(at[0] - 0.7) + squared(at[1] - 0.3) + squared(at[2] - 0.6));
         }},
        {"uneven",
         [&](const UnitPoint& at) {
             return 16 * squared(at[0] - 0.7) + 4 * squared(at[1] - 0.3) + squared(at[2] - 0.6);
         }},
        {"cone",
         [](const UnitPoint& at) {
             return 4 * (std::abs(at[0] - 0.7) + std::abs(at[1] - 0.3) + std::abs(at[2] - 0.6));
         }},
        {"slope", [](const UnitPoint& at) { return 2 * (2 - at[0] + at[1] - at[2]); }},
        {"valley", [&](const UnitPoint& at) {
             return 10 * squared(at[0] + at[1] - 1) + 8 * squared(at[0] - 0.7) + 8 * squared(at[2] - 0.9);
         }}};
    for (const auto& [name, loss] : hills) {
        std::vector<double> shares;
        shares.reserve(200);
        for (int seed = 0; seed < 200; ++seed) {
            shares.push_back(share_recovered(loss, {0.15, 0.85, 0.2}, seed));
        }
        std::ranges::sort(shares);
        INFO(name << ": median " << shares[100]);
        CHECK(shares[4] >= 0.8);
    }
}

TEST_CASE("A tuning's schedule never exceeds its budget, and keeps games back for the test") {
    Random random(1);
    for (int round = 0; round < 2'000; ++round) {
        const int length = 1 + random.below(50);
        const std::int64_t games = 6 * length + random.below(round % 2 == 0 ? 500 : 5'000'000);
        const TuningSchedule schedule = TuningSchedule::within(games, length, 1 + random.below(100)).value();
        CHECK(schedule.games() <= games);
        CHECK(schedule.games() > games - 2 * length);
        CHECK(schedule.test_matches >= std::max<std::int64_t>(2, games / length / 10));
        CHECK(schedule.steps >= 1);
    }
    CHECK(!TuningSchedule::within(119, 20, 1));
}

}  // namespace
}  // namespace seabattle::tools
