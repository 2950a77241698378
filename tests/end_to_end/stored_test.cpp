#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

void run_sql(Arena& arena, const std::string& folder, const std::string& sql) {
    const Finished python = arena.run(
        {"python3", "-c", "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])",
         folder + "/tournament.db", sql});
    REQUIRE(python.err.empty());
}

}  // namespace

TEST_CASE("verify finds each game that was tampered with") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "12", "--match-length", "6", "--out", "out"});
    run_sql(
        arena, "out",
        "UPDATE games SET winner = 1 - winner WHERE id = 1; UPDATE games SET moves = substr(moves, 1, 50) "
        "WHERE id = 2;"
        "UPDATE games SET first = 1 - first WHERE id = 3; UPDATE games SET moves = zeroblob(60) WHERE id = 4;"
        "UPDATE games SET reason = 'abandoned', moves = x'' WHERE id = 5; DELETE FROM matches WHERE id = 1");
    const Finished verify = arena.seabattle({"verify", "out", "--json"});
    CHECK(verify.status == 1);
    const Json result = verify.json();
    std::vector<int> ids;
    for (const Json& game : result["disagreements"]) {
        ids.push_back(game["id"].get<int>());
    }
    CHECK(ids == std::vector{1, 2, 3, 4, 5});
    CHECK(result["lost_matches"] == 1);
}

TEST_CASE("replay shows both boards, and every move on request") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "1", "--rules", "small.json", "--out", "out"});
    const std::string last = "Move " + std::to_string(arena.games("out").at(0)["moves"].size()) + ",";
    CHECK_THAT(arena.succeed({"replay", "out", "0"}).out,
               Has("(0 afloat)") && Has(last) && !Has("Move 1,") && Has("wins (fleet-sunk)"));
    CHECK_THAT(arena.succeed({"replay", "out", "0", "--step"}).out, Has("Move 1,") && Has(last));
    CHECK_THAT(arena.succeed({"replay", "out", "0", "--move", "0"}).out,
               Has("easy (2 afloat)") && Has("random (2 afloat)"));
}

TEST_CASE("Everything stored in format 1 opens whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-1"), arena.path(), fs::copy_options::recursive);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    std::vector<Json> stored;
    for (const std::string& line : lines_of(arena.read("games.jsonl"))) {
        stored.push_back(Json::parse(line));
    }
    REQUIRE(stored.size() == 6);
    CHECK(arena.games("unfinished") == stored);
    CHECK(arena.succeed({"resume", "unfinished", "--json"}).json()["games"] == 12);
    const std::vector<Json> finished = arena.games("unfinished");
    CHECK(std::equal(stored.begin(), stored.end(), finished.begin()));
    arena.succeed({"verify", "unfinished"});
    const Json board = arena.succeed({"run", "--config", "config.json", "--json"}).json();
    CHECK(board["games"] == 6);
    CHECK(has_no_forfeits(board));
    CHECK(bot_named(board, "alice")["version"] == 1);
}

TEST_CASE("A newer format is refused clearly") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "1", "--out", "out"});
    run_sql(arena, "out", "PRAGMA user_version = 2");
    check_refusal(arena.seabattle({"resume", "out"}), "has format 2");
    arena.write("future/bot.json", R"({"format": 2, "launch": {}})");
    check_refusal(arena.seabattle({"check", "future"}), "use a newer version");
    arena.env["SEABATTLE_HOME"] = arena.write("store/bots.json", R"({"format": 2})").parent_path();
    check_refusal(arena.seabattle({"bots"}), "use a newer version");
}
