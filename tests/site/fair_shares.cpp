// No entrant can make another wait, or take the disk.
#include "tests/site/served.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("A quick bot is checked and rated while three bots stall and a build hangs, on one job") {
    Arena arena;
    start_patient_ladder(arena);
    Served site(arena, "ladder", {"--jobs", "1"});
    const std::string hanging = token_for(arena, "hanging");
    const Reply build = site.put("bot.json", R"({"build": "sleep 3600", "run": "true"})", hanging);
    std::string slow;
    for (const char* name : {"slow-1", "slow-2", "slow-3"}) {
        slow = token_for(arena, name);
        REQUIRE(site.verdict(site.put("bot.py", stalling_bot(arena), slow), slow)["state"] == "accepted");
    }
    const std::string ann = token_for(arena, "ann");
    site.put("bot.py", bot_by(arena, "ann"), ann);
    REQUIRE(eventually([&] { return site.games_of("ann") >= 80; }));
    CHECK(site.get("/api/submissions/" + build.json()["id"].dump(), hanging).json()["state"] == "checking");
    CHECK(site.games_of("slow-3") == 0);
    CHECK(eventually([&] {
        return site.get("/api/submissions", slow).json()["waiting"].dump().find("first match") !=
               std::string::npos;
    }));

    // Each way of taking a bot out ends its match, and the ladder comes to rest.
    arena.succeed({"withdraw", "ladder", "slow-1"});
    arena.succeed({"bots", "remove", "slow-2"});
    CHECK(site.post("/api/entrants/slow-3/withdraw", token_for(arena, "--organiser")).status == 200);
    site.await_rank("ann");
    CHECK(site.board()["games"] == 160);
    site.stop();
    arena.succeed({"verify", "ladder"});
    CHECK(arena.processes().empty());
}

TEST_CASE("A bot that begins to stall once it is rated holds no newcomer up") {
    Arena arena;
    // It sees the folder, and stalls once the file is there.
    const fs::path signal = arena.write("shown/keep", "").parent_path() / "stall";
    fs::permissions(arena.path().parent_path(), fs::perms::others_exec, fs::perm_options::add);
    arena.write("sly.py", "import os, time\nif os.path.exists('" + signal.string() +
                              "'):\n    time.sleep(3600)\n" + arena.read("minimal.py"));
    arena.succeed(Words{"submit", "sly.py"} + small_rules);
    arena.succeed(Words{"ladder", "ladder", "random", "--games", "80", "--precision", "1", "--startup-ms",
                        "3600000", "--allow-read", "shown"} +
                  small_rules);
    arena.write("shown/stall", "");
    const std::string ann = token_for(arena, "ann");
    Served site(arena, "ladder", {"--jobs", "1"});
    site.put("bot.py", bot_by(arena, "ann"), ann);
    CHECK(eventually([&] { return site.games_of("ann") >= 80; }));
    CHECK(site.board()["complete"] == false);
    site.stop();
}

TEST_CASE("An entrant who changes versions ends no rival's match") {
    Arena arena;
    // Its matches begin, and then wait for the file.
    const fs::path signal = arena.write("shown/keep", "").parent_path() / "go";
    fs::permissions(arena.path().parent_path(), fs::perms::others_exec, fs::perm_options::add);
    std::string waiting = stalling_bot(arena);
    const std::string stall = " and given.readline():\n            time.sleep(3600)";
    waiting.replace(waiting.find(stall), stall.size(),
                    ":\n            while not os.path.exists('" + signal.string() + "'): time.sleep(0.05)");
    submit(arena, "ann");
    arena.succeed(Words{"ladder", "ladder", "random", "--games", "40", "--precision", "1", "--move-ms",
                        "3600000", "--game-ms", "3600000", "--allow-read", "shown"} +
                  small_rules);
    arena.succeed({"withdraw", "ladder", "random"});
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    Served site(arena, "ladder", {"--jobs", "1"});
    site.put("bot.py", "import os\n" + waiting, bob);
    REQUIRE(eventually([&] {
        return site.get("/api/submissions", bob).json()["waiting"].dump().find("first match") !=
               std::string::npos;
    }));
    site.put("bot.py", bot_by(arena, "second"), ann);
    REQUIRE(eventually([&] { return bot_named(site.board(), "ann")["version"] == 2; }));
    arena.write("shown/go", "");
    CHECK(eventually(
        [&] { return !site.get("/api/games?bot=bob&opponent=ann@1", bob).json()["games"].empty(); }));
    site.stop();
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("An entrant's versions have a quota, which the organiser can free") {
    Arena arena;
    start_ladder(arena);
    const std::string ann = token_for(arena, "ann");
    const std::string bob = token_for(arena, "bob");
    Served site(arena, "ladder", {"--quota-mb", "1"});
    const auto upload = [&](char letter, const std::string& token) {
        return site.verdict(site.put("bot.py", bot_by(arena, std::string(400'000, letter)), token), token);
    };
    CHECK(upload('a', ann)["version"] == 1);
    site.await_rank("ann");
    CHECK(upload('b', ann)["version"] == 2);
    site.await_rank("ann", 2);
    CHECK_THAT(upload('c', ann)["problems"].dump(), Has("0.8 MB of your quota of 1 MB"));
    CHECK(upload('c', bob)["version"] == 1);

    CHECK(arena.succeed({"bots", "prune", "--json"}).json()["deleted"] == 0);
    CHECK(arena.succeed({"bots", "prune", "--retired", "--json"}).json()["deleted"] == 1);
    CHECK(upload('c', ann)["version"] == 3);
    site.await_rank("ann", 3);
    site.stop();
    CHECK(arena.succeed({"report", "ladder", "--json"}).json()["retired"].size() == 2);
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("A build cannot hide its bytes in files that it has opened and deleted") {
    Arena arena;
    arena.write("bot/build.py", R"(import os, time
files = []
for _ in range(3):
    files.append(open("hidden", "wb"))
    os.remove("hidden")
    files[-1].truncate(100 << 20)
time.sleep(50)
)");
    arena.write("bot/bot.json", R"({"build": "python3 build.py", "run": "true"})");
    CHECK_THAT(arena.seabattle({"submit", "bot"}).out, Has("wrote more than a bot may hold"));
}

}  // namespace
}  // namespace seabattle::test
