#include <cmath>

#include "arena/games/battleship/game.hpp"
#include "arena/games/battleship/history.hpp"
#include "arena/stats/points.hpp"
#include "arena/stats/rating.hpp"
#include "bots/skill/estimate.hpp"
#include "tests/bots/matches.hpp"
#include "tests/support/catch.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("The ends of the scale play as random and as expert") {
    const games::BattleshipGame game(presets().front());
    CHECK(play_series(game, "skill:100", "easy", 4, 4).moves ==
          play_series(game, "expert", "easy", 4, 4).moves);
    CHECK(std::abs(play_series(game, "skill:0", "random", 2000, 20).share() - 0.5) < 0.035);
}

TEST_CASE("A step of every preset's scale is as its table says", "[simulation]") {
    for (const Rules& rules : presets()) {
        const games::BattleshipGame game(rules);
        REQUIRE(bots::measured_scale(rules) != nullptr);
        const double step = stats::score_of_elo(20 * bots::measured_scale(rules)->elo_per_point);
        CAPTURE(rules.name);
        CHECK(std::abs(play_series(game, "skill:40", "skill:20", 1500, 20).share() - step) < 0.05);
    }
}

TEST_CASE("On rules with no scale of their own, more skill is still stronger", "[simulation]") {
    Rules rules = presets().front();
    rules.width = rules.height = 7;
    rules.fleet.erase(rules.fleet.begin());
    rules.fleet.pop_back();
    const games::BattleshipGame game(rules);
    REQUIRE(bots::measured_scale(rules) == nullptr);
    for (const int skill : {25, 50, 75, 100}) {
        CAPTURE(skill);
        CHECK(play_series(game, bots::skill_name(skill), bots::skill_name(skill - 25), 300, 20).share() >
              0.55);
    }
}

TEST_CASE("After five games a player's skill is known to within 10 points, four times in five",
          "[simulation]") {
    const games::BattleshipGame game(presets().at(GENERATE(0, 1)));
    const bots::SkillEstimator new_player(game.rules());
    int near = 0;
    int players = 0;
    for (int skill = 0; skill <= bots::most_skill; skill += 4, ++players) {
        bots::SkillEstimator estimator = new_player;
        for (int played = 0; played < 5; ++played) {
            const int opponent = estimator.skill();
            const games::GameRecord record = play_series(game, bots::skill_name(skill),
                                                         bots::skill_name(opponent), 1, 1, 5 * skill + played)
                                                 .last;
            const games::History history(game.sampler(), record);
            estimator.add({history.fleets[0], history.events, opponent, stats::half_points(record, 0) / 2.0});
        }
        near += std::abs(estimator.skill() - skill) <= 10 ? 1 : 0;
        UNSCOPED_INFO(skill << " is taken for " << estimator.skill());
    }
    CAPTURE(game.name());
    CHECK(near >= 0.8 * players);
}

}  // namespace
}  // namespace seabattle::test
