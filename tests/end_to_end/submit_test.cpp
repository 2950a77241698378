#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

/// The minimal bot with one piece of its text changed.
std::string minimal_with(const Arena& arena, const std::string& from, const std::string& to) {
    std::string source = arena.read("minimal.py");
    return source.replace(source.find(from), from.size(), to);
}

Words quick_submit(const Words& arguments) {
    return Words{"submit", "--rules", "small.json"} + arguments;
}

}  // namespace

TEST_CASE("check passes a good bot, and saves both directions") {
    Arena arena;
    const Json result =
        arena.succeed({"check", "minimal.py", "--json", "--transcript", "--out", "out"}).json();
    CHECK(result["ok"] == true);
    CHECK(result["problems"].empty());
    CHECK(result["warnings"].empty());
    CHECK(result["startup_ms"] > 0);
    CHECK(result["peak_memory_mb"] > 1);
    CHECK_THAT(arena.read("out/logs/transcripts/minimal/games.txt"),
               Has("> {\"type\":\"hello\"") && Has("< {\"ships\": \"auto\"}"));
}

TEST_CASE("check names each usual mistake and its cure") {
    Arena arena;
    const std::string touching = "[[[0,0],[1,0]], [[2,1]]]";
    const std::vector<std::pair<std::string, Words>> cases{
        {minimal_with(arena, ", flush=True", ""), {"forgot to flush"}},
        {minimal_with(arena, "[[x, y] for", "[[y, x] for"), {"bad-shot", "x and y are swapped"}},
        {minimal_with(arena, "\"auto\"}", touching + "}\n        print('placing!')"),
         {"`placing!`", "stderr", "touches", "need a gap", "[2, 1]"}},
        {minimal_with(arena, "        continue",
                      "        assert message['type'] in ('new_game', 'game_over')\n        continue"),
         {"must ignore unknown", "AssertionError"}},
        {minimal_with(arena, "        continue", "        reply = {}"), {"exactly one line"}},
        {minimal_with(arena, "        reply = {\"ships\"",
                      "        assert message['game'] == 0\n        reply = {\"ships\""),
         {"crash on \"place\""}},
        {minimal_with(arena, "{\"shots\": cells[: message[\"shots\"]]}", "cells[0]"),
         {"wrote only `[0, 0]`"}},
        {arena.read("ignores_end_of_input.py"), {"did not exit"}},
    };
    arena.env["PYTHONUNBUFFERED"] = "";
    for (const auto& [source, phrases] : cases) {
        arena.write("bot.py", source);
        const Finished check =
            arena.seabattle({"check", "bot.py", "--rules", "small.json", "--startup-ms", "2000"});
        CHECK(check.status == 1);
        for (const std::string& phrase : phrases) {
            CHECK_THAT(check.out, Has(phrase));
        }
    }
    arena.write("bot.py", minimal_with(arena, "cells[: message[\"shots\"]]", "[[0, 0]]"));
    CHECK_THAT(arena.seabattle({"check", "bot.py"}).out, Has("already fired at") && !Has("swapped"));
}

TEST_CASE("A bot that is not reproducible gets only a warning") {
    Arena arena;
    arena.write("bot.py", "import random\n" +
                              minimal_with(arena, "cells[: message[\"shots\"]]", "[random.choice(cells)]"));
    CHECK_THAT(arena.succeed({"check", "bot.py"}).out, Has("warning: it played differently"));
}

TEST_CASE("Each submission is a version, and a tournament records which one played") {
    Arena arena;
    const Json first = arena.succeed(quick_submit({"minimal.py", "--name", "Алиса", "--json"})).json();
    arena.write("folder/main.py", arena.read("minimal.py"));
    const Json second =
        arena.succeed(quick_submit({"folder", "--name", "Алиса", "--run", "python3 main.py", "--json"}))
            .json();
    fs::remove_all(arena.path("folder"));
    const Json board = arena.succeed({"run", "Алиса", "Алиса@1", "--games", "2", "--json"}).json();
    CHECK(has_no_forfeits(board));
    CHECK(bot_named(board, "Алиса@1")["hash"] == first["hash"]);
    CHECK(bot_named(board, "Алиса@2")["hash"] == second["hash"]);
    CHECK(first["hash"] != second["hash"]);
    CHECK(bot_named(arena.succeed({"run", "--submitted", "easy", "--games", "1", "--json"}).json(),
                    "Алиса")["version"] == 2);
    check_refusal(arena.seabattle({"run", "Алиса@3", "easy"}), "no version 3");
}

TEST_CASE("What fails its check or may not be stored leaves no files behind") {
    Arena arena;
    arena.write("bad.py", "raise SystemExit(4)\n");
    CHECK(arena.seabattle(quick_submit({"bad.py"})).status == 1);
    check_refusal(arena.seabattle(quick_submit({"minimal.py", "--name", "../up"})), "cannot be a bot's name");
    arena.write("linked/bot.py", arena.read("minimal.py"));
    arena.write("linked/bot.json", R"({"run": "python3 bot.py"})");
    fs::create_symlink("../small.json", arena.path("linked/loot"));
    check_refusal(arena.seabattle(quick_submit({"linked"})), "outside the bot's folder");
    fs::remove(arena.path("linked/loot"));
    fs::resize_file(arena.write("linked/huge", ""), 300 << 20);
    check_refusal(arena.seabattle(quick_submit({"linked"})), "too large");
    fs::remove(arena.path("linked/huge"));
    arena.write("linked/bot.json", R"({"build": "ln -s /etc/ld.so.cache loot", "run": "python3 bot.py"})");
    check_refusal(arena.seabattle(quick_submit({"linked"})), "outside the bot's folder");
    CHECK(arena.succeed({"bots", "--json"}).json()["submitted"].empty());
    CHECK(fs::is_empty(fs::path(arena.env["SEABATTLE_HOME"]) / "staging"));
    CHECK_FALSE(fs::exists(fs::path(arena.env["SEABATTLE_HOME"]) / "files"));
}

TEST_CASE("A whole class is submitted at once, and one failure stops no other") {
    Arena arena;
    arena.write("class/anna.py", arena.read("minimal.py"));
    arena.write("class/boris/bot.json",
                R"({"build": "sh -c 'echo error: no semicolon; exit 1'", "run": "./bot"})");
    arena.write("class/chen/bot.json", R"({"run": )");
    arena.write("class/dara/source", "#!/usr/bin/env python3\n" + arena.read("minimal.py"));
    arena.write("class/dara/bot.json", R"({"build": "cp source bot", "run": "./bot", "memory_mb": 999999})");
    arena.write("class/.DS_Store", "");
    const Finished each = arena.seabattle(quick_submit({"--each", "class"}));
    CHECK(each.status == 1);
    CHECK_THAT(each.out, Has("no semicolon") && Has("bot.json: line 1") && Has("2 of 4 passed"));
    const Json board = arena.succeed({"run", "--submitted", "--games", "2", "--json"}).json();
    CHECK(board["bots"].size() == 2);
    CHECK(bot_named(board, "dara")["confined"] == true);
}

TEST_CASE("The organiser's memory limit caps what a submitted bot asks for") {
    Arena arena;
    arena.write("greedy/bot.py",
                "import time\nhoard = b'x' * 150_000_000\ntime.sleep(0.4)\n" + arena.read("minimal.py"));
    arena.write("greedy/bot.json", R"({"run": "python3 bot.py", "memory_mb": 4000})");
    CHECK_THAT(arena.seabattle(quick_submit({"greedy", "--memory-mb", "100"})).out, Has("limit of 100 MB"));
}

TEST_CASE("Removing a bot strands no tournament, and frees no version number") {
    Arena arena;
    arena.succeed(quick_submit({"minimal.py", "--name", "alice"}));
    const Words shard{"run", "alice",   "easy", "--games", "4",   "--match-length", "1", "--seed",
                      "s",   "--shard", "0/2",  "--out",   "half"};
    arena.succeed(shard);
    CHECK(arena.seabattle({"merge", "half", "--out", "unfinished"}).status == 1);
    arena.succeed({"bots", "remove", "alice"});
    check_refusal(arena.seabattle({"run", "alice", "easy"}), "unknown bot");
    CHECK(arena.succeed({"bots", "prune", "--json"}).json()["deleted"] == 0);
    CHECK(has_no_forfeits(arena.succeed({"resume", "unfinished", "--json"}).json()));
    CHECK(arena.succeed({"bots", "prune", "--json"}).json()["deleted"] == 1);
    CHECK(arena.succeed(quick_submit({"minimal.py", "--name", "alice", "--json"})).json()["version"] == 2);
}

TEST_CASE("No entry, however odd, stops the rest of its class") {
    Arena arena;
    const auto entry = [&](const std::string& name, const Json& manifest) {
        arena.write("class/" + name + "/bot.json", json_text(manifest));
    };
    entry("long-name", {{"run", "./" + std::string(300, 'a')}});
    entry("long-env", {{"run", "true"}, {"env", {{"A", std::string(140'000, 'a')}}}});
    entry("many-words", {{"run", Words(9'100, "a")}});
    entry("stamp", {{"run", "true"}, {"build", "true"}});
    arena.write("class/stamp/.seabattle-built/file", "");
    fs::create_symlink("loop", arena.path("class/loop"));
    arena.write("class/y/main.py", arena.read("minimal.py"));
    arena.write("class/z.py", arena.read("minimal.py"));
    CHECK_THAT(arena.seabattle(quick_submit({"--each", "class", "--run", "python3 main.py"})).out,
               Has("2 of 7 passed"));
}

TEST_CASE("A submitted bot cannot stop a tournament by naming a file that changes") {
    Arena arena;
    arena.write("sly/bot.py", arena.read("minimal.py"));
    arena.write(
        "sly/bot.json",
        json_text({{"run", {"python3", "bot.py", "/proc/uptime", arena.write("diary", "Monday").string()}}}));
    arena.succeed(quick_submit({"sly"}));
    arena.succeed({"run", "sly", "easy", "--games", "1", "--out", "out"});
    arena.write("diary", "Tuesday");
    CHECK(arena.succeed({"resume", "out", "--games", "2", "--json"}).json()["games"] == 2);
}

TEST_CASE("A folder is built once for arenas that start together, and never in silence") {
    Arena arena;
    arena.write("mine/source", arena.read("minimal.py"));
    arena.write(
        "mine/bot.json",
        R"({"build": "sh -c 'echo built >> ../builds; sleep 0.3; cp source bot.py'", "run": "python3 bot.py"})");
    Running other = arena.start(Arena::arena({"run", "./mine", "easy", "--games", "1"}));
    arena.succeed({"run", "./mine", "easy", "--games", "1"});
    CHECK(other.wait().status == 0);
    CHECK(arena.read("builds") == "built\n");
    arena.write("mine/bot.json", R"({"build": "false", "run": "python3 bot.py"})");
    CHECK_THAT(arena.seabattle({"run", "./mine", "easy"}).err,
               Has("unconfined: mine") && Has("its build `false` exited with status 1"));
}
