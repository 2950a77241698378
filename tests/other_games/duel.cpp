#include <cmath>

#include "arena/games/duel/referee.hpp"
#include "tests/other_games/helpers.hpp"

namespace seabattle::test {
namespace {

std::string aim_at(const std::vector<int>& targets) {
    std::string line = R"({"targets": [)";
    for (const int target : targets) {
        line += std::to_string(target) + ",";
    }
    line.back() = ']';
    return line + "}";
}

/// Every unit aims at a random enemy.
games::GameRecord play_duel(const games::Game& game, const games::GameSetup& setup, Random& random) {
    const auto referee = game.start(setup);
    const auto& duel = dynamic_cast<const games::duel::DuelReferee&>(*referee);
    while (!duel.outcome()) {
        const int side = duel.side_of(duel.turn().seat);
        std::vector<int> targets = duel.fields().back()[side];
        std::ranges::generate(targets, [&] { return random.pick(duel.fields().back()[1 - side]); });
        answer(*referee, aim_at(targets));
    }
    return record_of(duel);
}

/// By side, then step.
std::array<std::vector<double>, 2> mean_survivors(const games::Game& game, int games) {
    Random random(7);
    std::array<std::vector<double>, 2> means;
    for (int i = 0; i < games; ++i) {
        Observations seen(game, play_duel(game, seeded(i, i % 2), random));
        for (const int side : {0, 1}) {
            const std::vector<double>& curve = seen.of["survivors"][side];
            means[side].resize(curve.size());
            for (std::size_t step = 0; step < curve.size(); ++step) {
                means[side][step] += curve[step] / games;
            }
        }
    }
    return means;
}

TEST_CASE("duel: one step of random fire leaves B (1 - rate step kill / B)^A") {
    const auto game = load_rules(R"({"game": "duel", "step": 0.5, "duration": 0.5, "sides": [
        {"units": 60, "rate": 1.5, "kill": 0.8}, {"units": 25, "rate": 1, "kill": 0.4}]})");
    const auto means = mean_survivors(*game, 4000);
    // One game's standard deviation is under 2.2, so 0.14 is four standard errors.
    CHECK(means[1][1] == Approx(25 * std::pow(1 - 1.5 * 0.5 * 0.8 / 25, 60)).margin(0.14));
    CHECK(means[0][1] == Approx(60 * std::pow(1 - 1.0 * 0.5 * 0.4 / 60, 25)).margin(0.14));
}

TEST_CASE("duel: large groups with a small step follow Lanchester's square law") {
    const auto game = load_rules(R"({"game": "duel", "step": 0.02, "duration": 2, "sides": [
        {"units": 2000, "rate": 1, "kill": 0.25}, {"units": 1200, "rate": 2, "kill": 0.2}]})");
    const auto means = mean_survivors(*game, 16);
    // The solution of A' = -bB and B' = -aA, which keeps aA^2 - bB^2 constant.
    const double a = 0.25;
    const double b = 0.4;
    for (int step = 0; step <= 100; step += 20) {
        const double x = std::sqrt(a * b) * step * 0.02;
        // One game's standard deviation reaches 33, so this is three standard errors.
        CHECK(means[0][step] ==
              Approx(2000 * std::cosh(x) - 1200 * std::sqrt(b / a) * std::sinh(x)).margin(25));
        CHECK(means[1][step] ==
              Approx(1200 * std::cosh(x) - 2000 * std::sqrt(a / b) * std::sinh(x)).margin(25));
    }
}

TEST_CASE("duel: shots land together, and the larger share wins, not the larger group") {
    const auto game = load_rules(R"({"game": "duel", "step": 1, "duration": 1, "sides": [
        {"units": 4, "kill": 1}, {"units": 2, "kill": 1}]})");
    const auto referee = game->start(seeded(1, 1));
    CHECK(referee->turn().seat == 1);
    CHECK(request(*referee) == Json::parse(R"({"type": "aim", "game": 0, "side": 0, "step": 0,
        "units": [0, 1, 2, 3], "enemies": [0, 1]})"));
    answer(*referee, aim_at({0, 0, 0, 0}));
    CHECK(request(*referee) == Json::parse(R"({"type": "aim", "game": 0, "side": 1, "step": 0,
        "units": [0, 1], "enemies": [0, 1, 2, 3]})"));

    SECTION("two of four and one of two is a draw") {
        answer(*referee, aim_at({3, 1}));
        CHECK(referee->outcome() == games::Outcome{std::nullopt, Reason::finished, ""});
        CHECK(game->replay_json(record_of(*referee)) ==
              Json::parse(R"({"sides": [1, 0], "units": [2, 4], "steps": [{"alive": [[1], [0, 2]]}]})"));
        CHECK_THAT(game->replay_frames(record_of(*referee), {"anna", "boris"}, {}).at(1),
                   Has("boris (side 0): 2 of 4\n#x#x\nanna (side 1): 1 of 2\nx#\n"));
    }
    SECTION("three of four beats one of two") {
        answer(*referee, aim_at({3, 3}));
        CHECK(referee->outcome()->winner == 1);
        CHECK(Observations(*game, record_of(*referee)).of["mean_survivors"][1] == Observations::Numbers{3});
    }
}

TEST_CASE("duel: each unit needs one living enemy, and the game ends when a side is gone") {
    const auto game = load_rules(R"({"game": "duel", "step": 1, "duration": 4, "sides": [
        {"units": 1, "kill": 1}, {"units": 2, "rate": 0}]})");
    const auto referee = game->start(seeded(1));
    CHECK_THAT(foul_of(*referee, aim_at({0, 1})), Has("bad-move: 2 targets for 1 living unit"));
    CHECK_THAT(foul_of(*referee, aim_at({2})), Has("bad-move: unit 0 aims at 2"));
    CHECK_THAT(foul_of(*referee, aim_at({-1})), Has("bad-move"));
    answer(*referee, aim_at({1}));
    answer(*referee, aim_at({0, 0}));
    CHECK_THAT(foul_of(*referee, aim_at({1})), Has("not a living enemy"));
    CHECK(Observations(*game, record_of(*referee)).of.empty());
    answer(*referee, aim_at({0}));
    answer(*referee, aim_at({0}));
    CHECK(referee->outcome() == games::Outcome{0, Reason::finished, ""});
    CHECK(Observations(*game, record_of(*referee)).of["survivors"][1] ==
          Observations::Numbers{2, 1, 0, 0, 0});
}

TEST_CASE("duel: a record repeats under its own seed only") {
    const auto game = load_rules(R"({"game": "duel", "duration": 0.5})");
    Random random(1);
    const games::GameRecord record = play_duel(*game, seeded(4), random);
    CHECK(record_of(*game->referee_again(seeded(4), record.moves)) == record);
    CHECK(game->referee_again(seeded(5), record.moves)->record() != record.moves);
}

TEST_CASE("duel: the largest group's reply fits in a line") {
    CHECK(games::duel::max_units * std::string("4999.0, ").size() + 100 < max_reply_bytes);
}

TEST_CASE("duel: rules files") {
    CHECK(games::find_game("duel")->hello_rules() ==
          Json::parse(R"({"game": "duel", "name": "duel", "sides": [
        {"units": 50, "rate": 1, "kill": 0.4}, {"units": 50, "rate": 1, "kill": 0.4}], "step": 0.5, "duration": 10})"));
    CHECK_THAT(load_rules(R"({"game": "duel", "step": 0.1, "duration": 0.3})")->summary(), Has("3 steps"));

    const auto [fields, error] = GENERATE(table<std::string, std::string>({
        {R"("step": 0)", "\"step\" must be above 0"},
        {R"("step": 1.5)", "must be at most 1 for a \"rate\" of 1"},
        {R"("step": 1e-300)", "from 1 to 10,000 times"},
        {R"("duration": 0.4)", "from 1 to 10,000 times"},
        {R"("sides": [{}])", "must list two sides"},
        {R"("sides": [{}, {"kill": 1.1}])", "sides[1]: \"kill\" must be a number from 0 to 1"},
        {R"("sides": [{"units": 5001}, {}])", "from 1 to 5000"},
        {R"("sides": [{"units": 5000}, {"units": 5000}], "duration": 1000)", "at most 400"},
        {R"("format": 2)", "newer version"},
    }));
    CHECK_THROWS_WITH(load_rules(R"({"game": "duel", )" + fields + "}"), Has(error));
}

}  // namespace
}  // namespace seabattle::test
