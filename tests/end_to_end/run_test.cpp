#include <set>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

TEST_CASE("A round robin with the protocol's own Python bot ends in a leaderboard") {
    Arena arena;
    const Finished run = arena.succeed({"run", "easy", "hard", "mine=python3 minimal.py", "--games", "30",
                                        "--seed", "s", "--out", "my results"});
    CHECK_THAT(run.out, Has("hard") && Has("mine") && Has("95%") && !Has("\x1b"));
    CHECK_THAT(run.err, Has("unconfined: mine"));
    for (const char* file : {"tournament.db", "leaderboard.csv", "leaderboard.md", "report.html"}) {
        CHECK(arena.has(std::string("my results/") + file));
    }
    const Json board = Json::parse(arena.read("my results/leaderboard.json"));
    CHECK(board["complete"] == true);
    CHECK(board["seed"] == "s");
    CHECK(board["games"] == 90);
    CHECK(board["bots"][0]["name"] == "hard");
    CHECK(has_no_forfeits(board));

    const std::vector<Json> games = arena.games("my results");
    REQUIRE(games.size() == 90);
    std::size_t moves = 0;
    for (std::size_t id = 0; id < games.size(); ++id) {
        CHECK(games[id]["id"] == id);
        CHECK((games[id]["game"] == 0 || games[id]["first"] != games[id - 1]["first"]));
        moves += games[id]["moves"].size() + 2;
    }
    CHECK(board["moves"] == moves);
    CHECK_THAT(arena.succeed({"verify", "my results"}).out, Has("90 games again: all agree"));
    CHECK(arena.processes().empty());
}

TEST_CASE("One seed gives the same games at any number of jobs, and another seed others") {
    Arena arena;
    const Words run{"run", "random", "medium", "minimal.py", "--games", "8", "--match-length", "3"};
    arena.succeed(run + Words{"--seed", "s", "--jobs", "1", "--out", "one"});
    arena.succeed(run + Words{"--seed", "s", "--jobs", "4", "--out", "four", "--strict-cpu"});
    arena.succeed(run + Words{"--seed", "t", "--out", "other"});
    CHECK(arena.games("one") == arena.games("four"));
    CHECK(arena.games("one") != arena.games("other"));
}

TEST_CASE("Adding a bot changes no other game") {
    Arena arena;
    const auto games_of = [&](const Words& bots, const std::string& out) {
        arena.succeed(Words{"run", "--games", "4", "--seed", "s", "--out", out} + bots);
        std::multiset<std::string> games;
        for (const Json& game : arena.games(out)) {
            if (game["bots"] == Json{"easy", "medium"}) {
                games.insert(game["fleets"].dump() + game["moves"].dump());
            }
        }
        return games;
    };
    const auto alone = games_of({"easy", "medium"}, "two");
    CHECK(alone.size() == 4);
    CHECK(alone == games_of({"random", "easy", "medium"}, "three"));
}

TEST_CASE("A gauntlet plays one bot against the rest, and an anchor is rated 0") {
    Arena arena;
    const Json board = arena
                           .succeed({"run", "random", "easy", "easy", "--gauntlet", "./minimal.py",
                                     "--anchor", "easy", "--games", "4", "--json"})
                           .json();
    CHECK(board["pairings"].size() == 3);
    CHECK(bot_named(board, "minimal")["games"] == 12);
    CHECK(bot_named(board, "easy#2")["games"] == 4);
    CHECK(bot_named(board, "easy")["elo"] == 0);
    CHECK(board["seed"].get<std::string>().size() == 32);
}

TEST_CASE("Real transcripts of every game meet the protocol's schema") {
    Arena arena;
    arena.write(
        "mined.json",
        R"({"width": 4, "height": 4, "mines": 6, "fleet": [{"name": "a", "length": 2}, {"name": "b", "length": 1}]})");
    for (const std::string rules : {"american", "salvo", "volley", "mined.json"}) {
        arena.succeed({"run", "easy", "python=python3 resigns.py never", "--rules", rules, "--games", "2",
                       "--game-ms", "600000", "--seed", "s", "--transcript", "--out", "all/" + rules});
    }
    for (const std::string rules : {"dice", "duel"}) {
        arena.succeed({"run", "random", "random", "--rules", rules, "--games", "1", "--transcript", "--out",
                       "all/" + rules});
    }
    const Words validate{"python3", source_path("tests/end_to_end/validate_transcripts.py"),
                         source_path("protocol/protocol.schema.json"), "all"};
    const Finished valid = arena.run(validate);
    CHECK(valid.err.empty());
    CHECK(valid.out ==
          "aim batch bet damage_event fleet_event game_over hello new_game place sacrifice sacrifice_event "
          "shoot "
          "shot_event throw_event\n");
    arena.write("all/wrong.txt", "> {\"type\":\"place\",\"game\":0,\"opponent_fleet\":[]}\n");
    CHECK(arena.run(validate).status == 1);
}

TEST_CASE("Every bot that cannot start is listed before any game") {
    Arena arena;
    arena.write("picky.py", "input()\nprint('{\"unsupported\": \"only chess\"}')\n");
    arena.write("typo.py", "import nonesuch\n");
    arena.write("plain.txt", "text");
    fs::permissions(arena.write("windows.sh", "#!/bin/sh\r\n"), fs::perms::owner_all);
    fs::copy_file("/bin/true", arena.path("locked"));
    fs::permissions(arena.path("locked"), fs::perms::owner_read);
    const Words run{"run",
                    "easy",
                    "random",
                    "picky.py",
                    "typo.py",
                    "plain.txt",
                    "crlf=./windows.sh --fast",
                    "locked=./locked --fast",
                    "lost=no-such-program",
                    "--games",
                    "2",
                    "--out",
                    "out"};
    const Finished refused = arena.seabattle(run);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, Has("only chess") && Has("No module named 'nonesuch'") && Has("chmod +x") &&
                                Has("plain.txt is no program") && Has("CRLF") && Has("not on the PATH") &&
                                Has("--skip-broken"));
    CHECK_FALSE(arena.has("out"));
    const Json board = arena.succeed(run + Words{"--skip-broken", "--json"}).json();
    CHECK(board["bots"].size() == 2);
    CHECK(board["excluded"].size() == 6);
}

TEST_CASE("Bad input gets status 2 and one line, and nothing is overwritten") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "1", "--out", "taken"});
    const std::string before = arena.read("taken/leaderboard.json");
    arena.write("junk/tournament.db", "this is not a database, though it has the name of one");
    const std::vector<std::pair<Words, std::string>> cases{
        {{"rnu"}, "did you mean \"run\""},
        {{"run", "--gmes", "3"}, "did you mean \"--games\""},
        {{"run", "easy", "hrad"}, "did you mean \"hard\""},
        {{"run", "easy", "python3 minimal.py"}, "needs a name"},
        {{"run", "easy", "./absent.py"}, "no such file"},
        {{"run", "easy", "junk"}, "no bot.json"},
        {{"run", "easy"}, "needs two bots"},
        {{"run", "--rules", "clasic"}, "did you mean \"classic\""},
        {{"run", "--rules", "absent.json"}, "cannot read absent.json"},
        {{"run", "--games", "0"}, "--games must be a whole number from 1"},
        {{"run", "--games", "-5"}, "--games must be a whole number from 1"},
        {{"run", "--jobs=two"}, "--jobs must be"},
        {{"run", "--games"}, "--games"},
        {{"run", "--seed", "--json"}, "--seed needs a value"},
        {{"run", "--sandbox", "of"}, "did you mean \"off\""},
        {{"run", "--shard", "0/2"}, "needs a --seed"},
        {{"run", "--shard", "2/2", "--seed", "s"}, "I from 0 to N-1"},
        {{"run", "easy", "hard", "--anchor", "medium"}, "does not play"},
        {{"run", "--out", "taken"}, "already holds a tournament"},
        {{"run", "--out", "small.json/below"}, "not a folder"},
        {{"run", "easy", "hard", "--out", "/proc/nowhere"}, "cannot write"},
        {{"compare", "easy"}, "needs 2 arguments"},
        {{"compare", "easy", "hard", "--sprt", "5,5"}, "ELO0 below ELO1"},
        {{"bench", "easy", "--rules", "mines"}, "no fleet"},
        {{"bench", "easy", "--rules", "volley"}, "afloat"},
        {{"bench", "easy", "--rules", "dice"}, "needs Battleship"},
        {{"export", "taken", "--format", "xml"}, "one of jsonl, csv, pgn"},
        {{"export", "taken", "--bot", "esay"}, "did you mean \"easy\""},
        {{"replay", "taken", "7"}, "has no game"},
        {{"resume", "absent"}, "does not exist"},
        {{"verify", "junk"}, "not a database"},
        {{"bots", "remove", "hard"}, "built-in"},
    };
    for (const auto& [arguments, message] : cases) {
        check_refusal(arena.seabattle(arguments), message);
    }
    CHECK(arena.read("taken/leaderboard.json") == before);
    CHECK_FALSE(arena.has("results"));
}

TEST_CASE("Far more jobs than cores cost no bot a game") {
    CHECK(has_no_forfeits(Arena()
                              .succeed({"run", "easy", "random", "--games", "64", "--match-length", "2",
                                        "--jobs", "1024", "--json"})
                              .json()));
}

TEST_CASE("A config file's paths are its own, and flags override it") {
    Arena arena;
    arena.write("my league/bots/first bot.py", arena.read("minimal.py"));
    arena.write("my league/tiny.json", arena.read("small.json"));
    arena.write(
        "my league/league.json",
        "\xef\xbb\xbf// Autumn term\r\n"
        R"({"rules": "tiny.json", "games": 50, "move_ms": 5000.0, "seed": 7, "out": "out", "sandbox": "OFF",
        "gauntlet": "bots/first bot.py", "bots": ["Easy", "bots/first bot.py", {"name": "второй", "run": "python3 'first bot.py'", "cwd": "bots", "memory_mb": 2000}]})");
    arena.succeed({"run", "--config", "my league/league.json", "--games", "2"});
    const Json board = Json::parse(arena.read("my league/out/leaderboard.json"));
    CHECK(board["rules"] == "tiny");
    CHECK(board["seed"] == "7");
    CHECK(board["settings"]["move_ms"] == 5000);
    CHECK(bot_named(board, "first bot")["games"] == 4);
    CHECK(bot_named(board, "второй")["games"] == 2);

    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {R"({"move-ms": 5})", "did you mean \"move_ms\""},
             {R"({"games": 0})", "c.json: \"games\" must be"},
             {R"({"strict_cpu": "yes"})", "true or false"},
             {R"({"bots": ["easy", "hrad"]})", "c.json: bots[1]: unknown bot"},
             {R"({"bots": [{"name": "a"}]})", "\"run\" is missing"},
             {R"({"format": 2})", "newer version"}}) {
        arena.write("c.json", text);
        check_refusal(arena.seabattle({"run", "--config", "c.json"}), message);
    }
}

TEST_CASE("A preset printed as JSON is a rules file") {
    Arena arena;
    for (const Json& preset :
         arena.succeed({"rules", "--json"}).json().at("presets").get<std::vector<Json>>()) {
        const std::string printed = arena.succeed({"rules", preset["name"].get<std::string>(), "--json"}).out;
        arena.write("copy.json", printed);
        CHECK(arena.succeed({"rules", "copy.json", "--json"}).out == printed);
    }
}

TEST_CASE("A flag with two different values draws a warning that says which counts") {
    Arena arena;
    const Finished run = arena.succeed(
        {"run", "easy", "random", "--games", "5", "--games=2", "--jobs", "1", "--jobs", "1", "--json"});
    CHECK(run.json()["games"] == 2);
    CHECK_THAT(run.err,
               Has("warning: --games is given more than once; the last value, 2, counts") && !Has("--jobs"));
}
