// The same targets with full-length runs of the real commands are in scripts/strength.
#include <cmath>

#include "arena/games/battleship/game.hpp"
#include "arena/games/catalogue.hpp"
#include "bots/levels/levels.hpp"
#include "protocol/json.hpp"
#include "protocol/shape.hpp"
#include "tests/bots/matches.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitized.hpp"

namespace seabattle::test {
namespace {

double share_won(std::string_view preset, std::string_view first, std::string_view second, int games,
                 int length = 200) {
    return play_series(*games::find_game(std::string(preset)), first, second, games, length).share();
}

void play_every_level(const Rules& rules) {
    const games::BattleshipGame game(rules);
    INFO(json_text(game.rules_json()));
    CHECK_NOTHROW(play_series(game, "expert", "hard", 2, 2));
    CHECK_NOTHROW(play_series(game, "medium", "easy", 1, 1));
    CHECK_NOTHROW(play_series(game, "random", "random", 1, 1));
}

}  // namespace

TEST_CASE("each level beats the one below", "[simulation]") {
    const std::string preset = GENERATE("classic", "american");
    CAPTURE(preset);
    CHECK(share_won(preset, "easy", "random", 4000) >= 0.53);
    CHECK(share_won(preset, "medium", "easy", 4000) >= 0.53);
    CHECK(share_won(preset, "hard", "medium", 4000) >= 0.53);
    CHECK(share_won(preset, "expert", "hard", 200, 50) >= 0.53);
}

TEST_CASE("hard beats easy, and easy beats random, on every preset", "[simulation]") {
    for (const Rules& rules : presets()) {
        CAPTURE(rules.name);
        CHECK(share_won(rules.name, "easy", "random", 2000) >= 0.55);
        CHECK(share_won(rules.name, "hard", "easy", 2000) >= 0.55);
    }
}

TEST_CASE("the plain shooters need no more shots than the reference strategies", "[simulation]") {
    const std::string preset = GENERATE("classic", "american");
    const Rules& rules = *find_preset(preset);
    const FleetSampler sampler(rules);
    Random random(2);
    std::vector<Fleet> fleets(4000);
    std::ranges::generate(fleets, [&] { return sampler.uniform(random); });
    const std::array<double, 4> references =
        preset == "classic" ? std::array{75.4, 59.2, 57.6, 57.6} : std::array{95.4, 59.3, 48.7, 44.8};
    const double allowance = 0.5 + 2 * 9 / std::sqrt(fleets.size());
    for (std::size_t level = 0; level < references.size(); ++level) {
        CAPTURE(preset, level);
        std::size_t next = 0;
        const auto shooter = bots::shooters()[level].make(rules, Random(3));
        CHECK(mean_shots(rules, *shooter, static_cast<int>(fleets.size()), [&] { return fleets[next++]; }) <
              references[level] + allowance);
    }
}

TEST_CASE("every level plays random rule sets without a forfeit") {
    Random random(7);
    for (int rule_set = 0; rule_set < (sanitized ? 10 : 100); ++rule_set) {
        play_every_level(random_rules(random));
    }
}

TEST_CASE("every level plays the extremes of the rules") {
    play_every_level({.width = 9, .height = 9, .fleet = {{"dinghy", 25, line_shape(1)}}});
    play_every_level({.width = 1, .height = 1, .fleet = {{"dinghy", 1, line_shape(1)}}});
    play_every_level({.width = 4,
                      .height = 4,
                      .fleet = {{"a", 4, line_shape(2)}, {"b", 2, line_shape(4)}},
                      .touching = Touching::any,
                      .sunk_report = SunkReport::name});
    play_every_level({.width = 26,
                      .height = 26,
                      .fleet = {{"a", 32, line_shape(3)}, {"b", 32, {{0, 0}, {1, 0}, {0, 1}}}},
                      .touching = Touching::corners,
                      .turn = TurnOrder::simultaneous,
                      .shots = Rules::shots_afloat,
                      .hit_report = HitReport::ship,
                      .sunk_report = SunkReport::name});
}

TEST_CASE("a seed fixes a level's play") {
    const games::GamePointer game = games::find_game("classic");
    const std::string moves = play_series(*game, "expert", "hard", 4, 4, 5).moves;
    CHECK(play_series(*game, "expert", "hard", 4, 4, 5).moves == moves);
    CHECK(play_series(*game, "expert", "hard", 4, 4, 6).moves != moves);
}

TEST_CASE("expert beats random at dice and the duel, and the other levels decline", "[simulation]") {
    const std::string preset = GENERATE("dice", "duel");
    CAPTURE(preset);
    CHECK(share_won(preset, "expert", "random", 2000) >= 0.55);
    for (const char* level : {"easy", "medium", "hard"}) {
        CHECK_THROWS_WITH(share_won(preset, level, "random", 10), Has("declines these rules"));
    }
}

}  // namespace seabattle::test
