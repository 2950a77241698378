// `test_solo [simulation] -s` prints the figures of docs/reference/bench.md.
#include "arena/analysis/luck.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "arena/games/battleship/waters.hpp"
#include "arena/stats/control_variates.hpp"
#include "arena/stats/mean.hpp"
#include "arena/tools/bench/figures.hpp"
#include "protocol/fleet_sampler.hpp"
#include "tests/solo/solo_games.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"

namespace seabattle::test {
namespace {

void for_each_fleet(const Berths& berths, std::vector<Berth> chosen, const CellSet& blocked,
                    const std::function<void(const Fleet&)>& visit) {
    if (chosen.size() == berths.largest_first().size()) {
        visit(berths.fleet(chosen));
        return;
    }
    const std::span<const Berth> all = berths.of_kind(berths.largest_first()[chosen.size()]);
    chosen.emplace_back();
    for (const Berth berth : all) {
        if (berths.fits(berth, blocked)) {
            CellSet more = blocked;
            berths.block(chosen.back() = berth, more);
            for_each_fleet(berths, chosen, more, visit);
        }
    }
}

/// Each shot, and whether to give up, is a wild function of all that the shooter has been told.
std::vector<int> odd_shots(const Rules& rules, const Fleet& fleet, std::uint64_t habit) {
    games::Waters waters(rules, 1);
    waters.place(fleet);
    std::vector<int> shots;
    while (waters.ships_afloat() > 0 && habit % 41 != 0) {
        int cell = static_cast<int>(habit % rules.cell_count());
        while (!waters.board().can_fire_at(rules.cell(cell))) {
            cell = (cell + 1) % rules.cell_count();
        }
        std::vector<Event> events;
        waters.land(Cells{rules.cell(shots.emplace_back(cell))}, events);
        habit = (habit + static_cast<std::uint64_t>(events.back().result) * 7 + events.back().kind + 2) *
                    0x9E3779B97F4A7C15 >>
                7;
    }
    return shots;
}

tools::BenchFigure adjusted(tools::BenchResult& bot, const Rules& rules, const std::vector<SoloGame>& games,
                            int match_length = 20) {
    const Berths berths(rules);
    const analysis::LuckGauge gauge(berths);
    stats::ControlVariates variates(match_length);
    for (const SoloGame& game : games) {
        variates.add(bot.shots.emplace_back(static_cast<int>(game.shots.size())),
                     gauge.terms(game.fleet, game.shots));
    }
    bot.adjusted = variates.adjusted();
    return tools::bench_figures({&bot, 1}, match_length).bots.front();
}

double gain(const Rules& rules, const std::vector<SoloGame>& games, int match_length = 20) {
    tools::BenchResult bot;
    const tools::BenchFigure figure = adjusted(bot, rules, games, match_length);
    return std::pow(*figure.plain.standard_error / *figure.adjusted->standard_error, 2);
}

TEST_CASE("Over every fleet of a small board, each term of luck sums to 0, however odd the shooter") {
    Rules rules{
        .width = 5,
        .height = 4,
        .fleet = {
            {"hook", 1, {{0, 0}, {1, 0}, {0, 1}}}, {"boat", 1, {{0, 0}, {1, 0}}}, {"raft", 2, {{0, 0}}}}};
    rules.touching = GENERATE(Touching::none, Touching::corners, Touching::any);
    rules.width -= rules.touching == Touching::none ? 0 : 1;
    rules.height -= rules.touching == Touching::any ? 1 : 0;
    rules.hit_report = HitReport::cell_and_ship;
    const std::uint64_t habit = GENERATE(5, 1'234'567);
    const Berths berths(rules);
    const analysis::LuckGauge gauge(berths);
    std::vector<double> sums;
    std::vector<double> sizes;
    for_each_fleet(berths, {}, {}, [&](const Fleet& fleet) {
        const std::vector<float> terms = gauge.terms(fleet, odd_shots(rules, fleet, habit));
        sums.resize(terms.size());
        sizes.resize(terms.size());
        for (std::size_t term = 0; term < terms.size(); ++term) {
            sums[term] += terms[term];
            sizes[term] += std::abs(terms[term]);
        }
    });
    CHECK(std::ranges::count_if(sizes, [](double size) { return size > 1; }) > 50);
    for (std::size_t term = 0; term < sums.size(); ++term) {
        INFO("term " << term);
        CHECK(std::abs(sums[term]) <= 1e-6 * sizes[term] + 1e-9);
    }
}

TEST_CASE("No game's adjustment depends on its own result, or on a later one of its match") {
    const int match_length = GENERATE(1, 20, 70, 250, 1'000);
    const int changed = GENERATE(0, 139, 399);
    const auto adjust = [&](double change) {
        Random random(9);
        stats::ControlVariates variates(match_length);
        for (int game = 0; game < 400; ++game) {
            const std::vector<float> terms{static_cast<float>(random.unit() - 0.5),
                                           static_cast<float>(random.unit() - 0.5)};
            variates.add(8 * terms[0] + random.unit() + (game == changed ? change : 0), terms);
        }
        return variates.adjusted();
    };
    const std::vector<double> before = adjust(0);
    const std::vector<double> after = adjust(3);
    CHECK(after[changed] - before[changed] == Approx(3).margin(1e-9));
    for (int game = changed / match_length * match_length; game < changed; ++game) {
        REQUIRE(after[game] == before[game]);
    }
    CHECK(before.back() == Approx(0.5).margin(0.6));
}

TEST_CASE("Matches that differ beyond chance become the sampling unit of a bench") {
    tools::BenchResult bot;
    for (int game = 0; game < 200; ++game) {
        bot.shots.push_back((game / 20 % 2 == 0 ? 40 : 60) + game % 2);
    }
    CHECK(*tools::bench_figures({&bot, 1}, 20).bots[0].plain.standard_error == Approx(10.0 / 3));
    CHECK(*tools::bench_figures({&bot, 1}, 40).bots[0].plain.standard_error ==
          Approx(std::sqrt(100.25 / 199)));
}

TEST_CASE("Taking the luck out cuts the variance of 1,000 games", "[simulation]") {
    const auto [preset, least] = GENERATE(std::pair("classic", 6), std::pair("american", 30));
    const Rules& rules = *find_preset(preset);
    for (const std::string shooter : {"random", "easy", "medium", "hard"}) {
        double mean = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            const double times = gain(rules, solo_games(rules, shooter, "uniform", 1'000, seed));
            REQUIRE(times > (shooter == "hard" ? least : 0.95));
            mean += times / 5;
        }
        INFO(shooter << " on " << preset << ": " << mean << " times");
        CHECK(mean > 1);
    }
    CHECK(gain(rules, solo_games(rules, "hard", "uniform", 1'000), 1'000) > least);
}

TEST_CASE("Adjusted means are unbiased, and their intervals cover", "[simulation]") {
    const Rules& rules = *find_preset("american");
    stats::Mean errors;
    int covered = 0;
    constexpr int runs = 300;
    for (int run = 0; run < runs; ++run) {
        tools::BenchResult bot;
        const tools::BenchMean mean =
            *adjusted(bot, rules, solo_games(rules, "random", "uniform", 400, run), 200).adjusted;
        errors.add_match(mean.mean - 17.0 * 101 / 18, 1);
        covered += std::abs(mean.mean - 17.0 * 101 / 18) <= 1.96 * *mean.standard_error ? 1 : 0;
    }
    CHECK(std::abs(*errors.value()) < 3 * *errors.standard_error());
    CHECK(covered >= 0.92 * runs);
}

TEST_CASE("On any rules the adjusted mean is never noticeably worse", "[simulation]") {
    Random random(14);
    for (int tried = 0; tried < 40;) {
        const Rules rules = random_rules(random);
        if (rules.mines > 0 || rules.shots == Rules::shots_afloat || rules.cell_count() > 150 ||
            !FleetSampler(rules).is_uniform()) {
            continue;
        }
        tools::BenchResult bot;
        const int games = ++tried % 4 == 0 ? 30 : 300;
        const tools::BenchFigure figure =
            adjusted(bot, rules, solo_games(rules, tried % 3 == 0 ? "random" : "hard", "uniform", games));
        INFO("rule set " << tried);
        CHECK(*figure.adjusted->standard_error <= 1.1 * *figure.plain.standard_error);
    }
}

}  // namespace
}  // namespace seabattle::test
