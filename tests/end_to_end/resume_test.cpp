#include <csignal>

#include "protocol/random.hpp"
#include "tests/end_to_end/arena.hpp"
#include "tests/support/sanitized.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

Words slow_run(const std::string& out, const std::string& games = "40") {
    return {"run",
            "easy",
            "random",
            "slow=python3 dawdler.py 0.002",
            "--rules",
            "small.json",
            "--games",
            games,
            "--match-length",
            "4",
            "--seed",
            "s",
            "--move-ms",
            "30000",
            "--jobs",
            "2",
            "--out",
            out};
}

Running start_playing(Arena& arena, const Words& arguments) {
    fs::remove(arena.path("playing"));
    return arena.start(Arena::arena(arguments));
}

void await_play(const Arena& arena, std::size_t shots = 1) {
    REQUIRE(eventually(
        [&] { return shots == 0 || (arena.has("playing") && arena.read("playing").size() >= shots); }));
}

}  // namespace

TEST_CASE("A tournament killed at any moment resumes to the games of an unbroken run") {
    Arena arena;
    arena.succeed(slow_run("unbroken", "80"));
    Random random(9);
    int unfinished = 0;
    for (int round = 0; round < 9; ++round) {
        Running running =
            start_playing(arena, arena.has("out/tournament.db") ? Words{"resume", "out", "--jobs", "1"}
                                                                : slow_run("out", "80"));
        // Two are stopped as they start. In all, the bot gets to under half of its shots.
        await_play(arena, round % 5 == 0 ? 0 : 1 + random.below(100));
        running.signal(std::array{SIGKILL, SIGTERM, SIGINT}[round % 3]);
        unfinished += running.wait().status != 0 ? 1 : 0;
    }
    CHECK(unfinished == 9);
    arena.succeed(arena.has("out/tournament.db") ? Words{"resume", "out"} : slow_run("out", "80"));
    CHECK(arena.games("out") == arena.games("unbroken"));
}

TEST_CASE("Ctrl-C gives a partial leaderboard and the way to go on, and keeps the seed secret") {
    Arena arena;
    Running running = start_playing(arena, slow_run("my out", "100000") + Words{"--json"});
    await_play(arena);
    REQUIRE(eventually([&] { return !arena.games("my out").empty(); }));
    check_refusal(arena.seabattle({"resume", "my out"}), "another seabattle is writing");
    CHECK(arena.succeed({"report", "my out", "--json"}).json()["complete"] == false);
    running.signal(SIGINT);
    const Finished stopped = running.wait();
    CHECK(stopped.status == 130);
    CHECK_THAT(stopped.err, Has("seabattle resume 'my out'"));
    CHECK(stopped.json()["seed"].is_null());
    CHECK(stopped.json()["games"] == arena.games("my out").size());
    CHECK(has_no_forfeits(stopped.json()));
}

TEST_CASE("Suspending the arena costs no bot a game") {
    Arena arena;
    const Finished run =
        arena.succeed({"run", "random", "slow=python3 suspender.py 5.5", "--rules", "small.json", "--games",
                       "2", "--move-ms", "4000", "--game-ms", "5000", "--strict-cpu", "--json"});
    CHECK(arena.has("suspended"));
    CHECK(has_no_forfeits(run.json()));
}

TEST_CASE("A bot that is rebuilt stops the run and the resume, until it is put back") {
    Arena arena;
    const std::string original = arena.read("dawdler.py");
    Running running = start_playing(arena, slow_run("out", "120"));
    await_play(arena);
    arena.write("dawdler.py", original + "# improved\n");
    const Finished stopped = running.wait();
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, Has("slow has changed") && Has("dawdler.py"));
    check_refusal(arena.seabattle({"resume", "out"}), "slow has changed");
    arena.write("dawdler.py", original);
    CHECK(arena.succeed({"resume", "out", "--json"}).json()["games"] == 360);
}

TEST_CASE("A full disk is the arena's failure, and the tournament resumes") {
    Arena arena;
    const Words run{"run", "random", "easy", "--games", sanitized ? "300" : "1500", "--seed", "s", "--out"};
    arena.succeed(run + Words{"unbroken"});
    fs::create_directory(arena.path("disk"));
    const Finished full =
        arena.run(Words{"bwrap", "--dev-bind", "/", "/", "--size", "90000", "--tmpfs", arena.path("disk"),
                        "sh", "-c", "\"$@\"; status=$?; cp -r disk/out out; exit $status", "sh"} +
                  Arena::arena(run + Words{"disk/out"}));
    CHECK(full.status == 1);
    CHECK_THAT(full.err, Has("disk is full") && Has("seabattle resume"));
    arena.succeed({"resume", "out"});
    CHECK(arena.games("out") == arena.games("unbroken"));
}

// The sanitizers need descriptors of their own.
TEST_CASE("Running out of descriptors is never a bot's forfeit", "[unsanitized]") {
    Arena arena;
    const std::string sandbox = GENERATE("off", "all");
    int resumed = 0;
    for (int limit = 8; limit <= 32; ++limit) {
        const std::string out = "out" + std::to_string(limit);
        const Finished run =
            arena.run(Words{"prlimit", "--nofile=" + std::to_string(limit)} +
                      Arena::arena({"run", "random", "easy", "--games", "4", "--match-length", "1", "--jobs",
                                    "2", "--sandbox", sandbox, "--out", out}));
        INFO(out + ": " + run.err);
        if (run.status != 0) {
            CHECK(run.status == 1);
            CHECK_THAT(run.err, Has("Too many open files"));
        }
        if (arena.has(out + "/tournament.db")) {
            resumed += run.status;
            const Json board = arena.succeed({"resume", out, "--json"}).json();
            CHECK(board["games"] == 4);
            CHECK(has_no_forfeits(board));
        }
    }
    CHECK(resumed > 0);
}

TEST_CASE("A league grows without touching its old games") {
    Arena arena;
    const Json first = arena
                           .succeed({"run", "easy", "random", "--games", "5", "--match-length", "4",
                                     "--rules", "small.json", "--out", "out", "--json"})
                           .json();
    const std::vector<Json> before = arena.games("out");
    const Words extend{"resume", "out", "--add", "minimal.py", "--add", "medium", "--games", "8", "--json"};
    const Json board = arena.succeed(extend).json();
    const std::vector<Json> after = arena.games("out");
    CHECK(after.size() == 6 * 8);
    CHECK(std::equal(before.begin(), before.end(), after.begin()));
    CHECK(bot_named(board, "minimal")["games"] == 24);
    CHECK(board["seeds"].back() != first["seed"]);
    arena.succeed(extend);
    CHECK(arena.games("out") == after);
    arena.succeed({"verify", "out"});
    check_refusal(arena.seabattle({"resume", "out", "--games", "7"}), "can only grow");
}

TEST_CASE("Merged shards are exactly the games of a single run") {
    Arena arena;
    const Words run{"run", "easy",           "random", "minimal.py", "--games",
                    "7",   "--match-length", "2",      "--rules",    "small.json"};
    arena.succeed(run + Words{"--seed", "s", "--out", "single"});
    for (const std::string index : {"0", "1", "2"}) {
        arena.succeed(run + Words{"--seed", "s", "--shard", index + "/3", "--out", "shard" + index});
    }
    const Finished partial = arena.seabattle({"merge", "shard2", "shard0", "--out", "whole", "--json"});
    CHECK(partial.status == 1);
    CHECK_THAT(partial.err, Has("shards: 1/3;"));
    CHECK(partial.json()["complete"] == false);
    for (int round = 0; round < 2; ++round) {
        CHECK(arena.succeed({"merge", "shard0", "shard1", "shard1", "--out", "whole", "--json"})
                  .json()["complete"] == true);
        CHECK(arena.games("whole") == arena.games("single"));
    }
    arena.succeed({"verify", "whole"});
    check_refusal(arena.seabattle({"resume", "shard0", "--games", "9"}), "cannot be extended");
    check_refusal(arena.seabattle({"merge", "shard0", "--out", "shard1"}), "itself a shard");

    arena.succeed(run + Words{"--seed", "t", "--shard", "1/3", "--out", "stranger"});
    check_refusal(arena.seabattle({"merge", "shard0", "stranger", "--out", "new"}), "seeds differ");
    arena.write("minimal.py", arena.read("minimal.py") + "# improved\n");
    arena.succeed(run + Words{"--seed", "s", "--shard", "1/3", "--out", "rebuilt"});
    check_refusal(arena.seabattle({"merge", "shard0", "rebuilt", "--out", "new"}),
                  "different versions of the bot minimal");
    CHECK_FALSE(arena.has("new"));
}

TEST_CASE("A deleted tournament's journal or log does not leak into a new one") {
    Arena arena;
    arena.succeed({"run", "easy", "random", "--games", "20", "--out", "out"});
    const std::string mode = GENERATE("WAL", "DELETE");
    // With so small a cache, the change reaches the disk before its commit.
    arena.run(
        {"python3", "-c", R"(import os, sqlite3, sys
database = sqlite3.connect("out/tournament.db", isolation_level=None)
database.executescript(sys.argv[1])
os._exit(0))",
         "PRAGMA journal_mode = " + mode +
             "; PRAGMA cache_size = 1; DELETE FROM tally; BEGIN; UPDATE games SET line = zeroblob(50000)"});
    REQUIRE(arena.has(mode == "WAL" ? "out/tournament.db-wal" : "out/tournament.db-journal"));
    for (const std::string& name : arena.files_in("out")) {
        if (!name.starts_with("tournament.db-")) {
            fs::remove_all(arena.path("out/" + name));
        }
    }
    CHECK(
        arena.succeed({"run", "medium", "hard", "--games", "1", "--out", "out", "--json"}).json()["games"] ==
        1);
    arena.succeed({"verify", "out"});
}

TEST_CASE("A folder that vanishes under a bot stops the run, and costs it nothing") {
    Arena arena;
    fs::create_directory(arena.path("den"));
    arena.write("c.json", json_text({{"bots",
                                      {"easy",
                                       {{"name", "slow"},
                                        {"run", {"python3", arena.path("dawdler.py").string(), "0.01"}},
                                        {"cwd", "den"}}}}}));
    Running running =
        arena.start(Arena::arena({"run", "--config", "c.json", "--rules", "small.json", "--games", "30",
                                  "--match-length", "1", "--jobs", "1", "--out", "out"}));
    REQUIRE(eventually([&] { return arena.has("den/playing"); }));
    fs::rename(arena.path("den"), arena.path("moved"));
    const Finished stopped = running.wait();
    CHECK(stopped.status == 1);
    CHECK_THAT(stopped.err, Has("den is missing"));
    fs::rename(arena.path("moved"), arena.path("den"));
    CHECK(has_no_forfeits(arena.succeed({"resume", "out", "--json"}).json()));
}

TEST_CASE("A limit that was chosen stays chosen, though it equals the default") {
    Arena arena;
    arena.write("greedy/bot.py", arena.read("minimal.py"));
    arena.write("greedy/bot.json",
                R"({"run": ["python3", "bot.py"], "memory_mb": 4000, "startup_ms": 60000})");
    const auto limits = [&](const std::string& out, const Words& options) {
        arena.succeed(Words{"run", "easy", "random", "--games", "1", "--out", out} + options);
        arena.succeed({"resume", out, "--add", "./greedy"});
        return run_sql(arena, out,
                       "SELECT json_extract(plan, '$.bots[2].launch.memory_mb'), "
                       "json_extract(plan, '$.bots[2].launch.startup_ms') FROM tournament");
    };
    CHECK(limits("free", {}) == "4000 60000\n");
    CHECK(limits("chosen", {"--memory-mb", "1024", "--startup-ms", "10000"}) == "1024 10000\n");
}
