#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A tournament tells shooting from hiding, where the rules allow") {
    Arena arena;
    const Words run{"run",    "medium", "easy", "edgy=seabattle-bot --shooter medium --placer perimeter",
                    "--seed", "s"};
    const Finished finished =
        arena.succeed(run + Words{"--games", "120", "--match-length", "10", "--out", "out"});
    CHECK_THAT(lines_of(finished.out).back(), Has("edgy leads medium") && Has("by hiding better"));
    CHECK_THAT(finished.out, Has("Shooting") && !Has("Shots to win") && !Has("Fleet lasts"));
    CHECK_THAT(
        lines_of(arena.read("out/leaderboard.csv")).front(),
        Has(",confined,shooting,shooting_low,shooting_high,hiding,hiding_low,hiding_high,resignations"));
    for (const char* rules : {"mines", "volley"}) {
        CHECK(arena.succeed(run + Words{"--rules", rules, "--games", "2", "--json"})
                  .json()["bots"][0]
                  .at("hiding")
                  .is_null());
    }
}

TEST_CASE("A comparison counts forfeits, and --max-forfeits fails it for them") {
    Arena arena;
    const Words compare{"compare", "easy", "exits.py", "--games", "4", "--json"};
    const Finished warned = arena.succeed(compare + Words{"--max-forfeits", "4"});
    CHECK(warned.json()["forfeits"] == Json{{"easy", 0}, {"exits", 4}});
    CHECK_THAT(warned.err, Has("exits forfeited 4 of 4 games"));
    CHECK(arena.seabattle(compare + Words{"--max-forfeits", "3", "--out", "out"}).status == 1);
    CHECK(arena.seabattle({"resume", "out"}).status == 1);
    CHECK(arena.succeed({"report", "out"}).out.starts_with("No verdict on easy against exits"));
    CHECK_THAT(arena.read("out/report.html"), Has(R"("headline":{"lead":"No verdict)"));
}

TEST_CASE("A comparison reaches the same verdict on the same games at any number of jobs") {
    Arena arena;
    const Words compare{"compare", "easy",   "random", "--match-length", "2",     "--sprt",
                        "0,50",    "--seed", "s",      "--require",      "--json"};
    const Json one = arena.succeed(compare + Words{"--jobs", "1", "--out", "one"}).json();
    CHECK(one["verdict"] == "H1");
    CHECK(one["games"] == arena.games("one").size());
    CHECK(arena.succeed(compare + Words{"--jobs", "4", "--out", "four"}).json() == one);
    CHECK(arena.games("four") == arena.games("one"));

    const Finished capped = arena.seabattle(compare + Words{"--games", "10", "--out", "capped"});
    CHECK(capped.status == 1);
    CHECK(capped.json()["verdict"] == "undecided");
    CHECK(arena.succeed({"resume", "capped", "--games", "50000", "--json"}).json() == one);
    arena.succeed({"verify", "capped"});
}

TEST_CASE("A comparison ends in one plain sentence, and --require fails a weaker bot") {
    Arena arena;
    const Finished weaker = arena.seabattle({"compare", "random", "easy", "--match-length", "2",
                                             "--precision", "200", "--seed", "s", "--require"});
    CHECK(weaker.status == 1);
    CHECK_THAT(lines_of(weaker.out).back(), Has("than") && Has(" Elo (") && Has("games)"));
    CHECK(lines_of(weaker.out).front() == lines_of(weaker.out).back());
}
