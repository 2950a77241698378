#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("every command works for dice and the duel") {
    const auto [rules, metric, drawn] = GENERATE(table<std::string, std::string, std::string>(
        {{"dice", "mean_final_points", "+-------+"}, {"duel", "mean_survivors", "(side 1)"}}));
    INFO(rules);
    Workspace work;
    const Json board = work.succeed({"run", "--rules", rules, "--games", "40", "--seed", "1", "--jobs", "1",
                                     "--out", "one", "--json"})
                           .json();
    REQUIRE(board["bots"].size() == 2);
    CHECK(board["bots"][0]["name"] == "expert");
    CHECK(board["bots"][1]["name"] == "random");
    CHECK(board["bots"][0][metric] > board["bots"][1][metric]);
    for (const Json& game : work.games("one")) {
        CHECK(game["reason"] == "finished");
    }

    work.write("my rules.json", work.succeed({"rules", rules, "--json"}).out);
    work.succeed({"run", "--rules", "my rules.json", "--games", "20", "--seed", "1", "--out", "two"});
    work.succeed({"resume", "two", "--games", "40"});
    CHECK(work.games("two") == work.games("one"));

    CHECK_THAT(work.succeed({"verify", "two"}).out, Has("40 games"));
    CHECK_THAT(work.succeed({"replay", "two", "39"}).out, Has(drawn));
    fs::remove(work.path("two/report.html"));
    work.succeed({"report", "two"});
    CHECK_THAT(work.read("two/report.html"), Has(metric));

    CHECK(work.succeed({"check", "expert", "--rules", rules, "--json"}).json()["ok"] == true);
    CHECK(work.seabattle({"run", "easy", "random", "--rules", rules}).status == 2);
    const Json comparison = work.succeed({"compare", "expert", "random", "--rules", rules, "--sprt", "0,50",
                                          "--match-length", "4", "--seed", "1", "--json"})
                                .json();
    CHECK(comparison["verdict"] == "H1");
}

TEST_CASE("verify notices a duel whose chance is not the tournament's") {
    Workspace work;
    for (const char* seed : {"a", "b"}) {
        work.succeed({"run", "--rules", "duel", "--games", "2", "--seed", seed, "--out", seed});
    }
    const Finished swapped = work.run({"python3", "-c", R"(
import sqlite3
database = sqlite3.connect("a/tournament.db")
database.executescript("ATTACH 'b/tournament.db' AS b; DELETE FROM games; INSERT INTO games SELECT * FROM b.games")
)"});
    REQUIRE(swapped.err.empty());
    CHECK(work.seabattle({"verify", "a"}).status == 1);
}

TEST_CASE("a duel runs until its means are as precise as asked") {
    Workspace work;
    work.write("small.json", R"({"game": "duel", "duration": 2, "sides": [{"units": 10}, {"units": 8}]})");
    const auto games_for = [&](const std::string& precision, const std::string& confidence) -> int {
        return work
            .succeed({"run", "--rules", "small.json", "--precision", precision, "--confidence", confidence,
                      "--games", "4000", "--match-length", "10", "--seed", "1", "--out",
                      precision + "-" + confidence, "--json"})
            .json()["games"];
    };
    const int loose = games_for("0.25", "0.9");
    const int tight = games_for("0.25", "0.99");
    CHECK(loose < tight);
    CHECK(tight < 4000);
}

}  // namespace
}  // namespace seabattle::test
