#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A leaderboard has each bot's step, and report --anchor moves the ratings alone") {
    Arena arena;
    const Finished run = arena.succeed(
        {"run", "random", "skill:15", "skill:30", "--games", "200", "--seed", "s", "--out", "out"});
    CHECK_THAT(run.out, Has("Steps") && !Has("too few matches"));
    const Json before = Json::parse(arena.read("out/leaderboard.json"))["bots"];
    CHECK(before[0]["lead"].get<double>() ==
          Approx(before[0]["elo"].get<double>() - before[1]["elo"].get<double>()).margin(0.2));
    CHECK(before[0]["lead_score_low"] > 0.5);
    CHECK(before[2]["lead"].is_null());

    const Json after = arena.succeed({"report", "out", "--anchor", "random", "--json"}).json()["bots"];
    CHECK(after[2]["elo"] == 0);
    CHECK(after[1]["elo"].get<double>() == Approx(before[1]["lead"].get<double>()).margin(0.2));
    CHECK(after[0]["lead_low"].get<double>() == Approx(before[0]["lead_low"].get<double>()).margin(0.2));
    check_refusal(arena.seabattle({"report", "out", "--anchor", "radnom"}), "random");
}

TEST_CASE("Too few matches for an interval are called that, with the option that helps") {
    Arena arena;
    const Words order{"run", "easy", "hard", "--games", "40", "--seed", "s"};
    CHECK_THAT(arena.succeed(order).out, Has("too few matches") && Has("--match-length 4"));
    CHECK_THAT(arena.succeed(order + Words{"--match-length", "4"}).out, !Has("too few matches"));
}

}  // namespace
}  // namespace seabattle::test
