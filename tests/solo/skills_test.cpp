// Tournaments made of solo games whose whole lengths are known. `test_solo [simulation] -s` prints the
// figures of docs/internals/statistics.md.
#include "arena/stats/skills.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "arena/games/battleship/chase.hpp"
#include "arena/stats/two_way.hpp"
#include "tests/solo/solo_games.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

struct Mix {
    std::string shooter;
    std::string placer = "uniform";
};

class Field {
public:
    Field(const Rules& rules, const std::vector<Mix>& bots, int pool) : rules_(rules), bots_(bots) {
        std::vector<stats::TableEntry> entries;
        for (int shooter = 0; shooter < size(); ++shooter) {
            for (int hider = 0; hider < size(); ++hider) {
                std::vector<SoloGame>& games = pools_[{bots[shooter].shooter, bots[hider].placer}];
                if (hider != shooter) {
                    games = games.empty() ? solo_games(rules, bots[shooter].shooter, bots[hider].placer, pool,
                                                       pools_.size())
                                          : games;
                    entries.push_back({shooter, hider});
                    for (const SoloGame& game : games) {
                        entries.back().value += static_cast<double>(game.shots.size()) / pool;
                    }
                }
            }
        }
        truth = stats::fit_two_way(size(), entries).means;
    }

    int size() const { return static_cast<int>(bots_.size()); }

    /// A round robin in matches of 20. Bot 0 resigns at the shot `patience`.
    stats::Skills play(int matches, Random& random, std::size_t patience = 1'000) const {
        stats::SkillFit fit;
        for (int a = 0; a < size(); ++a) {
            for (int b = a + 1; b < size(); ++b) {
                for (int game = 0; game < 20 * matches; ++game) {
                    play_game(fit, {&draw(a, b, random), &draw(b, a, random)}, game % 2,
                              a == 0 ? patience : 1'000);
                    if (game % 20 == 19) {
                        fit.end_match({a, b}, random.below(1 << 20));
                    }
                }
            }
        }
        return fit.skills(size(), std::array{size() - 1, size() - 2});
    }

    std::vector<double> truth;  ///< Each bot's shooting, and then each one's hiding.

private:
    const SoloGame& draw(int shooter, int hider, Random& random) const {
        return random.pick(std::span(pools_.at({bots_[shooter].shooter, bots_[hider].placer})));
    }

    void play_game(stats::SkillFit& fit, const std::array<const SoloGame*, 2>& sides, int seat,
                   std::size_t patience) const {
        std::array<CellSet, 2> ships;
        for (const int side : {0, 1}) {
            for (const Ship& ship : sides[side]->fleet.ships) {
                std::ranges::for_each(ship.cells, [&](Cell cell) { ships[side].insert(cell); });
            }
        }
        std::array<std::size_t, 2> fired{};
        while (fired[0] < std::min(sides[0]->shots.size(), patience) && fired[1] < sides[1]->shots.size()) {
            const bool hits = ships[seat].contains(rules_.cell(sides[seat]->shots[fired[seat]++]));
            seat = hits && rules_.turn == TurnOrder::until_miss ? seat : 1 - seat;
        }
        for (const int side : {0, 1}) {
            const std::vector<games::Waypoint> points = games::waypoints(
                rules_, sides[side]->fleet, std::span(sides[side]->shots).first(fired[side]));
            fit.add_chase(side, {static_cast<int>(fired[side]) - points.back().misses,
                                 rules_.ship_cell_count(), rules_.cell_count(), points});
        }
    }

    const Rules& rules_;
    std::vector<Mix> bots_;
    std::map<std::pair<std::string, std::string>, std::vector<SoloGame>> pools_;
};

const stats::Skill& skill_at(const stats::Skills& skills, std::size_t line) {
    return (line < skills.shooting.size() ? skills.shooting : skills.hiding)
        .at(line % skills.shooting.size())
        .value();
}

bool holds(const stats::Skill& skill, double truth) {
    return skill.interval.low <= truth && truth <= skill.interval.high;
}

TEST_CASE("The yardsticks are the misses that simple shooters still have to expect") {
    const Rules rules{.width = 5, .height = 1, .fleet = {{"raft", 2, {{0, 0}}}}};
    const Fleet fleet{{{0, {{0, 0}}}, {0, {{2, 0}}}}};
    const std::vector<games::Waypoint> points = games::waypoints(rules, fleet, std::vector{4, 0, 2});
    REQUIRE(points.size() == 4);
    // The water is between both ships, beside one, and beside none.
    CHECK(points[0].left == std::array{16, 12, 12, 53, 0});
    CHECK(points[2].left == std::array{8, 4, 4, 40, 0});
    CHECK(points[3].left == std::array<int, games::Waypoint::yardsticks>{});
    CHECK(points[3].misses == 1);
}

TEST_CASE("A table with gaps gives each row's mean over all columns of its block") {
    const std::vector<stats::TableEntry> entries{{0, 1, 12}, {0, 2, 17}, {1, 0, 20}, {1, 2, 27},
                                                 {2, 0, 30}, {2, 1, 32}, {3, 4, 9}};
    const stats::TwoWayFit fit = stats::fit_two_way(5, entries);
    CHECK(fit.means[0] == Approx(13));
    CHECK(fit.means[5 + 2] == Approx(27));
    CHECK(fit.means[3] == Approx(9));
    CHECK(fit.blocks[3] != fit.blocks[0]);
    CHECK(fit.blocks[4] == -1);
}

TEST_CASE("Shooting and hiding come near the truth, and their intervals cover it", "[simulation]") {
    const std::string preset = GENERATE("classic", "american");
    const bool is_uniform = GENERATE(true, false);
    const Field field(
        *find_preset(preset),
        is_uniform ? std::vector<Mix>{{"random"}, {"easy"}, {"medium"}, {"hard"}}
                   : std::vector<Mix>{{"easy", "sequential"}, {"medium"}, {"hard"}, {"hard", "perimeter"}},
        5'000);
    constexpr int runs = 150;
    Random random(7);
    std::vector<double> biases(field.truth.size());
    std::array<int, 3> covered{};
    for (int run = 0; run < runs; ++run) {
        const stats::Skills skills = field.play(10, random);
        for (std::size_t line = 0; line < biases.size(); ++line) {
            biases[line] += (skill_at(skills, line).shots - field.truth[line]) / runs;
            covered[line / 4] += holds(skill_at(skills, line), field.truth[line]) ? 1 : 0;
        }
        covered[2] += (holds(skills.lead->shooting, field.truth[2] - field.truth[3]) ? 2 : 0) +
                      (holds(skills.lead->hiding, field.truth[7] - field.truth[6]) ? 2 : 0);
    }
    const double worst = std::abs(std::ranges::max(biases, {}, [](double bias) { return std::abs(bias); }));
    INFO(preset << (is_uniform ? ", uniform" : ", mixed") << " placers: worst bias " << worst
                << "; covered: shooting " << 25.0 * covered[0] / runs << "%, hiding "
                << 25.0 * covered[1] / runs << "%, leads " << 25.0 * covered[2] / runs << "%");
    CHECK((worst < 0.5 && 25.0 * std::ranges::min(covered) / runs >= 92));
}

TEST_CASE("A bot that resigns is measured by what it did, and the less surely the sooner it does",
          "[simulation]") {
    const Field field(*find_preset("classic"), {{"hard"}, {"easy"}, {"medium"}, {"hard"}}, 3'000);
    Random random(8);
    double least_width = 0;
    for (const int patience : {60, 45, 30, 5}) {
        INFO("at shot " << patience);
        const stats::Skills skills = field.play(20, random, patience);
        CHECK(holds(*skills.shooting[0], field.truth[0]));
        CHECK(holds(*skills.hiding[0], field.truth[4]));
        CHECK(skills.shooting[0]->interval.half_width() > least_width);
        least_width = skills.shooting[0]->interval.half_width();
        CHECK(skills.shooting[3]->shots == Approx(field.truth[3]).margin(1));
    }
}

TEST_CASE("One match proves nothing of shooting, and two bots share no field") {
    Random random(2);
    const stats::Skills skills = Field(*find_preset("classic"), {{"easy"}, {"hard"}}, 40).play(1, random);
    CHECK(skills.shooting[0]->interval.low == 20);
    CHECK(skills.shooting[0]->interval.high == 100);
    CHECK(skills.shooting[0]->shots == Approx(skills.hiding[1]->shots));
    CHECK_FALSE(skills.share_a_field);
    CHECK_FALSE(skills.lead);
}

}  // namespace
}  // namespace seabattle::test
