#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

std::vector<Json> games_in_fixture(const Arena& arena) {
    std::vector<Json> games;
    for (const std::string& line : lines_of(arena.read("games.jsonl"))) {
        games.push_back(Json::parse(line));
    }
    return games;
}

/// The exported games, without the fields that have been added since format 3.
std::vector<Json> games_as_first_exported(Arena& arena, const std::string& folder) {
    std::vector<Json> games = arena.games(folder);
    for (Json& game : games) {
        game.erase("stderr");
        for (Json& move : game["moves"]) {
            move.erase("results");
        }
    }
    return games;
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
    const std::vector<Json> stored = games_in_fixture(arena);
    REQUIRE(stored.size() == 6);
    CHECK(games_as_first_exported(arena, "unfinished") == stored);
    CHECK(arena.succeed({"resume", "unfinished", "--json"}).json()["games"] == 12);
    const std::vector<Json> finished = games_as_first_exported(arena, "unfinished");
    CHECK(std::equal(stored.begin(), stored.end(), finished.begin()));
    arena.succeed({"verify", "unfinished"});
    const Json board = arena.succeed({"run", "--config", "config.json", "--json"}).json();
    CHECK(board["games"] == 6);
    CHECK(has_no_forfeits(board));
    CHECK(bot_named(board, "alice")["version"] == 1);
}

TEST_CASE("Reading a tournament of format 1 changes nothing, and resuming it migrates it") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-1"), arena.path(), fs::copy_options::recursive);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    const std::string before = arena.read("unfinished/tournament.db");
    for (const Words& command :
         {Words{"export", "unfinished"}, {"replay", "unfinished", "0"}, {"verify", "unfinished"}}) {
        arena.succeed(command);
        CHECK(arena.files_in("unfinished") == Words{"tournament.db"});
    }
    arena.succeed({"report", "unfinished"});
    CHECK((arena.read("unfinished/tournament.db") == before));
    arena.succeed({"resume", "unfinished"});
    CHECK(run_sql(arena, "unfinished", "PRAGMA user_version; PRAGMA journal_mode; SELECT games FROM tally") ==
          "6\ndelete\n12\n");
}

TEST_CASE("A tournament stored in format 2 opens whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-2"), arena.path(), fs::copy_options::recursive);
    const std::vector<Json> stored = games_in_fixture(arena);
    REQUIRE(stored.size() == 12);
    CHECK(games_as_first_exported(arena, "finished") == stored);
    CHECK(arena.succeed({"report", "finished", "--json"}).json()["double_forfeits"] == 4);
    arena.succeed({"verify", "finished"});
}

TEST_CASE("A tournament of an earlier format can be withdrawn from and extended") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-1"), arena.path(), fs::copy_options::recursive);
    fs::copy(source_path("tests/fixtures/format-2/finished"), arena.path("finished"));
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    const std::string folder = GENERATE("unfinished", "finished");
    const std::vector<Json> stored = arena.games(folder);
    const Json before = arena.succeed({"report", folder, "--json"}).json();
    CHECK(before["system"] == "round-robin");
    const std::string last = before["bots"].back()["name"];
    CHECK(arena.succeed({"withdraw", folder, last, "--json"}).json()["bots"].size() ==
          before["bots"].size() - 1);
    const Json after = arena.succeed({"resume", folder, "--add", "medium", "--json"}).json();
    CHECK(bot_named(after, "medium")["games"] > 0);
    CHECK(after["withdrawn"][0]["games"] == before["bots"].back()["games"]);
    CHECK(std::equal(stored.begin(), stored.end(), arena.games(folder).begin()));
    arena.succeed({"verify", folder});
}

TEST_CASE("A ladder and a knockout stored in format 3 open whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-3"), arena.path(), fs::copy_options::recursive);
    CHECK(games_as_first_exported(arena, "ladder") == games_in_fixture(arena));
    const Json ladder = arena.succeed({"report", "ladder", "--json"}).json();
    CHECK(bot_named(ladder, "mine")["version"] == 2);
    CHECK(ladder["retired"][0]["label"] == "mine@1");
    CHECK(ladder["withdrawn"][0]["void"] == true);
    arena.succeed({"verify", "ladder"});
    const Json knockout = arena.succeed({"report", "knockout", "--json"}).json();
    CHECK(knockout["rounds"][0]["byes"] == Json{"hard"});
    CHECK(knockout["champion"] == "hard");
    arena.succeed({"verify", "knockout"});
}

TEST_CASE("A ladder of format 3 goes on in the newest") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-3"), arena.path(), fs::copy_options::recursive);
    const std::vector<Json> stored = arena.games("ladder");
    arena.succeed({"ladder", "ladder", "hard"});
    const std::vector<Json> grown = arena.games("ladder");
    REQUIRE(grown.size() > stored.size());
    CHECK(std::equal(stored.begin(), stored.end(), grown.begin()));
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("A tournament and a sitting stored in format 4 open whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-4"), arena.path(), fs::copy_options::recursive);
    CHECK(arena.games("crashes") == games_in_fixture(arena));
    CHECK(arena.succeed({"replay", "crashes", "1", "--input", "stored"}).out == arena.read("input.jsonl"));
    CHECK(arena.games("sitting").at(0)["bots"] == Json{"you", "easy"});
    arena.succeed({"verify", "crashes"});
    arena.succeed({"verify", "sitting"});
}

TEST_CASE("Reading a store of format 1 changes nothing, and a submission keeps all that it held") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-1"), arena.path(), fs::copy_options::recursive);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    const std::string before = arena.read("store/bots.json");
    const Json alice = arena.succeed({"bots", "show", "alice", "--json"}).json();
    arena.succeed({"bots", "get", "alice", "copy"});
    CHECK(arena.read("store/bots.json") == before);
    CHECK(arena.succeed({"submit", "copy", "--name", "alice", "--json"}).json()["unchanged"] == true);
    CHECK(Json::parse(arena.read("store/bots.json"))["format"] == 3);
    CHECK(arena.succeed({"bots", "show", "alice", "--json"}).json() == alice);
}

TEST_CASE("A store of format 2 opens whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-2/store"), arena.path("store"), fs::copy_options::recursive);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    const Json history = arena.succeed({"bots", "show", "Student-One", "--json"}).json();
    CHECK(history["versions"][0]["original_name"] == "Student One");
    CHECK(history["versions"][0]["note"] == "week one");
    CHECK(history["refusals"][0]["playing"] == 1);
    CHECK(has_no_forfeits(arena.succeed({"run", "--submitted", "easy", "--games", "1", "--json"}).json()));
}

TEST_CASE("A store of format 3 opens whole") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-3/store"), arena.path("store"), fs::copy_options::recursive);
    arena.env["SEABATTLE_HOME"] = arena.path("store");
    CHECK(arena.succeed({"bots", "show", "ann", "--json"}).json()["versions"].size() == 2);
    CHECK(bot_named(arena.succeed({"run", "--submitted", "easy", "--games", "1", "--json"}).json(),
                    "ann")["version"] == 1);
    const Json entry = arena.succeed({"roster", "--json"}).json()["roster"][0];
    CHECK(Json::array({entry["id"], entry["nickname"], entry["former_names"]}) ==
          Json::parse(R"(["4001", "Sea-Wolf", ["leeann"]])"));
}

TEST_CASE("verify fails when games that the folder once held are gone") {
    Arena arena;
    const auto lost_games = [&] {
        const Finished verify = arena.seabattle({"verify", "out", "--json"});
        CHECK(verify.status == 1);
        return verify.json()["lost_games"];
    };
    arena.succeed({"run", "easy", "random", "--games", "4", "--match-length", "2", "--out", "out"});
    const std::string older = arena.read("out/tournament.db");
    arena.succeed({"resume", "out", "--games", "10"});
    SECTION("an older copy took the database's place") {
        arena.write("out/tournament.db", older);
        CHECK(lost_games() == 6);
    }
    SECTION("the last matches of an unfinished tournament were deleted") {
        fs::remove(arena.path("out/leaderboard.json"));
        run_sql(arena, "out",
                "UPDATE tournament SET plan = json_set(plan, '$.complete', json('false'));"
                "DELETE FROM matches WHERE id >= 3; DELETE FROM games WHERE match >= 3");
        CHECK(lost_games() == 4);
        arena.succeed({"resume", "out"});
        arena.succeed({"verify", "out"});
    }
}

TEST_CASE("Each contest format's own options, as format 4 stored them, still count") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-4"), arena.path(), fs::copy_options::recursive);
    const Json stored = Json::parse(arena.read("settings.json"));
    for (const auto& [folder, settings] : stored.items()) {
        INFO(folder);
        Json found = arena.succeed({"report", folder, "--json"}).json()["settings"];
        found.erase("rules");
        CHECK(nlohmann::json(found) == nlohmann::json(settings));
        const std::vector<Json> games = arena.games(folder);
        arena.succeed({"resume", folder});
        CHECK(arena.games(folder) == games);
        arena.succeed({"verify", folder});
    }
}

TEST_CASE("A tournament stored in format 5 opens whole, with defaults for the options that it lacks") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-5"), arena.path(), fs::copy_options::recursive);
    CHECK(arena.games("final") == games_in_fixture(arena));
    CHECK(arena.succeed({"report", "final", "--json"}).json()["champion"] == "hard");
    arena.succeed({"verify", "final"});

    arena.succeed({"compare", "hard", "random", "--games", "2", "--alpha", "0.2", "--out", "out"});
    run_sql(arena, "out",
            "UPDATE tournament SET plan = json_remove(plan, '$.settings.options.comparison.alpha')");
    CHECK(arena.succeed({"resume", "out", "--json"}).json()["llr_bounds"][1] == Approx(2.944).margin(0.001));
}

TEST_CASE("A tournament stored in format 6 opens whole, with the time of its last game") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-6"), arena.path(), fs::copy_options::recursive);
    CHECK(arena.games("stopped") == games_in_fixture(arena));
    CHECK(arena.succeed({"report", "stopped", "--json"}).json()["state"] == "stopped");
    // Neither a change to its plan nor a merge is a game.
    arena.succeed({"withdraw", "stopped", "easy"});
    arena.succeed({"withdraw", "stopped", "easy", "--undo"});
    arena.succeed({"report", "stopped", "--public", "--out", "page.html"});
    CHECK_THAT(arena.read("page.html"), Has("The last game ended on 2026-12-01 at 12:00 UTC"));
    arena.seabattle({"merge", "stopped", "--out", "merged"});
    CHECK_THAT(arena.read("merged/report.html"), Has(R"("lastGameAt":"2026-12-01T12:00:00Z")"));
}

TEST_CASE("A contest format that is unknown, or whose options are damaged, is refused clearly") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--system", "swiss", "--games", "2", "--out", "out"});
    const auto [change, message] =
        GENERATE(std::pair("format', 'pyramid'", "\"pyramid\", which this version"),
                 std::pair("options.rounds', 'x'", "out/tournament.db is damaged"),
                 std::pair("options.rounds', 0", "out/tournament.db is damaged"));
    run_sql(arena, "out",
            std::string("UPDATE tournament SET plan = json_set(plan, '$.settings.") + change + ")");
    for (const Words& command : {Words{"report", "out"},
                                 {"resume", "out"},
                                 {"verify", "out"},
                                 {"withdraw", "out", "easy"},
                                 {"replay", "out", "0"}}) {
        check_refusal(arena.seabattle(command), message);
    }
}

TEST_CASE("A newer format is refused clearly") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "1", "--out", "out"});
    run_sql(arena, "out", "PRAGMA user_version = 7");
    check_refusal(arena.seabattle({"resume", "out"}), "has format 7");
    arena.write("future/bot.json", R"({"format": 2, "launch": {}})");
    check_refusal(arena.seabattle({"check", "future"}), "use a newer version");
    arena.env["SEABATTLE_HOME"] = arena.write("store/bots.json", R"({"format": 4})").parent_path();
    check_refusal(arena.seabattle({"bots"}), "use a newer version");
}
