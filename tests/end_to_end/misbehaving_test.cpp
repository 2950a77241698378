#include <csignal>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

using Expectations = std::map<std::string, std::string>;

/// Each misbehaving bot's command, with the reason that its games must end in.
Expectations misbehaving_bots(bool timeouts) {
    constexpr std::string_view label = "# Expected: ";
    Expectations bots;
    for (const fs::path& file : fs::directory_iterator(source_path("tests/misbehaving"))) {
        const std::string first = file.extension() == ".py" ? lines_of(read_file(file)).front() : "";
        if (first.starts_with(label) && first.ends_with("timeout") == timeouts) {
            bots[file.filename()] = first.substr(label.size());
        }
    }
    for (const std::string stage : {" hello", " place"}) {
        for (const std::string bot : {"exits.py", "segfaults.py", "closes_stdout.py"}) {
            if (!timeouts) {
                bots[bot + stage] = "crash";
            }
        }
    }
    return bots;
}

void check_endings(const Expectations& bots, const Words& options, const std::string& rules = "small.json",
                   int lanes = 0) {
    Arena arena;
    const int games_each = std::max(lanes, 1);
    Words run = Words{"run",
                      "--gauntlet",
                      "random",
                      "--rules",
                      rules,
                      "--games",
                      std::to_string(games_each),
                      "--match-length",
                      "1",
                      "--seed",
                      "s",
                      "--jobs",
                      "4",
                      "--out",
                      "out",
                      "--allow-read",
                      "."} +
                options;
    for (const auto& [command, reason] : bots) {
        run.push_back(
            std::string(command).append("=env LANES=" + std::to_string(lanes) + " python3 ").append(command));
    }
    const Finished finished = arena.succeed(run);
    CHECK_THAT(finished.out + finished.err, !Has("\x1b"));
    const std::vector<Json> games = arena.games("out");
    REQUIRE(games.size() == bots.size() * games_each);
    for (const Json& game : games) {
        INFO(game["bots"].dump() + game["detail"].dump());
        const std::string& expected = bots.at(game["bots"][1].get<std::string>());
        CHECK(game["reason"] == expected);
        CHECK((expected == "fleet-sunk" || game["winner"] == 0));
    }
    for (const fs::path& log : fs::directory_iterator(arena.path("out/logs"))) {
        CHECK(fs::file_size(log) <= 1 << 20);
        CHECK(read_file(log).find('\x1b') == std::string::npos);
    }
    arena.succeed({"verify", "out"});
    CHECK(arena.processes().empty());
}

}  // namespace

TEST_CASE("A misbehaving bot forfeits for the right reason, and its opponent never pays") {
    const std::string sandbox = GENERATE("off", "all");
    INFO("--sandbox " + sandbox);
    REQUIRE(misbehaving_bots(false).size() >= 25);
    check_endings(misbehaving_bots(false), {"--sandbox", sandbox, "--move-ms", "30000", "--startup-ms",
                                            "30000", "--memory-mb", "200"});
    check_endings(misbehaving_bots(true),
                  {"--sandbox", sandbox, "--move-ms", "500", "--startup-ms", "30000"});
}

TEST_CASE("A bot that misbehaves inside a batch forfeits for the same reason, and its opponent never pays") {
    const Words options = Words{"--lanes", "3", "--startup-ms", "30000"} +
                          GENERATE(Words{"--sandbox", "off"}, Words{"--sandbox", "all", "--strict-cpu"});
    INFO(options.back());
    Expectations bots = misbehaving_bots(false);
    check_endings(bots, options + Words{"--move-ms", "30000", "--memory-mb", "200"}, "small.json", 3);
    check_endings(misbehaving_bots(true), options + Words{"--move-ms", "400"}, "small.json", 3);
}

TEST_CASE("A bot that shares its worker's core is judged the same") {
    for (const std::string bot : {"exits.py", "closes_stdout.py", "leaves_child_holding_pipe.py"}) {
        check_endings({{bot + " shoot 40", "crash"}}, {"--move-ms", "30000"}, "american");
    }
    check_endings({{"floods_stderr.py shoot 40", "fleet-sunk"}}, {"--move-ms", "30000"}, "american");
    for (const std::string bot : {"hangs.py", "drips_bytes.py"}) {
        check_endings({{bot + " shoot 40", "timeout"}}, {"--move-ms", "500"}, "american");
    }
}

TEST_CASE("An offender starts afresh for each game, and abandons the match after three") {
    Arena arena;
    const Json board = arena
                           .succeed({"run", "random", "terminal_escapes.py", "--games", "7", "--match-length",
                                     "5", "--transcript", "--json", "--out", "out"})
                           .json();
    CHECK(bot_named(board, "terminal_escapes")["forfeits"] == Json{{"bad-reply", 5}, {"abandoned", 2}});
    std::vector<Json> hellos;
    for (const std::string& line :
         lines_of(arena.read("out/logs/transcripts/terminal_escapes/match-0.txt"))) {
        CHECK_THAT(line, !Has("game_over"));
        if (line.find("\"hello\"") != std::string::npos) {
            hellos.push_back(Json::parse(line.substr(2)));
        }
    }
    REQUIRE(hellos.size() == 3);
    CHECK(hellos[2]["games"] == 3);
    CHECK(hellos[2]["seed"] != hellos[1]["seed"]);
    CHECK_THAT(arena.succeed({"replay", "out", "0"}).out, Has("terminal_escapes forfeits game 0") &&
                                                              Has("The offending line: \\x1b[2J") &&
                                                              !Has("\x1b"));
    CHECK(lines_of(arena.succeed({"export", "out", "--bot", "terminal_escapes", "--forfeits"}).out).size() ==
          7);
    arena.succeed({"verify", "out"});
}

TEST_CASE("An answer counts though the bot exits at once, and its death is charged at its next request") {
    Arena arena;
    arena.succeed({"run", "random", "answers_and_exits.py", "late=python3 exits.py game_over", "--gauntlet",
                   "random", "--rules", "small.json", "--games", "2", "--out", "out"});
    const std::vector<Json> games = arena.games("out");
    const Json& moves = games[0]["moves"];
    CHECK(std::count_if(moves.begin(), moves.end(), [](const Json& move) { return move["by"] == 1; }) == 1);
    CHECK(games[2]["reason"] == "fleet-sunk");
    CHECK(games[3]["reason"] == "crash");
    CHECK_THAT(games[3]["detail"].get<std::string>(), Has("exited with status 3"));
}

TEST_CASE("A bot that never reads cannot block the arena's write") {
    Arena arena;
    arena.write(
        "wide.json",
        R"({"width": 26, "height": 26, "fleet": [{"name": "boat", "length": 1}], "turn": "alternate"})");
    arena.write("deaf.py", R"(import time
print("{}\n" + '{"ships": [[[25, 25]]]}')
print("\n".join('{"shots": [[%d, %d]]}' % (i % 26, i // 26) for i in range(600)), flush=True)
time.sleep(600))");
    arena.write("blind.py",
                "import harness\nharness.play(lambda line: harness.write('{\"ships\": [[[25, 25]]]}\\n'), "
                "'place')\n");
    arena.succeed({"run", "blind.py", "deaf.py", "--rules", "wide.json", "--games", "1", "--out", "out"});
    const Json game = arena.games("out").at(0);
    CHECK(game["winner"] == 0);
    CHECK_THAT(game["detail"].get<std::string>(), Has("does not read its stdin"));
}

TEST_CASE("The game clock ends a game that no single move would") {
    Arena arena;
    arena.succeed({"run", "random", "slow=python3 dawdler.py 0.1", "--games", "1", "--game-ms", "500",
                   "--move-ms", "30000", "--out", "out"});
    const Json game = arena.games("out").at(0);
    CHECK(game["reason"] == "timeout");
    CHECK_THAT(game["detail"].get<std::string>(), Has("500 ms for the game"));
}

TEST_CASE("Under --strict-cpu a bot gets nothing on its opponent's turn") {
    Arena arena;
    arena.write(
        "long.json",
        R"({"width": 5, "height": 1, "turn": "alternate", "fleet": [{"name": "barge", "length": 5}]})");
    const auto seen = [&](const std::string& out, const Words& options) {
        arena.succeed(Words{"run", "ponderer.py", "onlooker.py", "--rules", "long.json", "--games", "1",
                            "--move-ms", "60000", "--out", out} +
                      options);
        return arena.read(out + "/logs/onlooker.log");
    };
    CHECK_THAT(seen("free", {}), Has("running") && !Has("paused"));
    CHECK_THAT(seen("strict", {"--strict-cpu"}), Has("paused on 1\n") && !Has("running"));
    CHECK(arena.processes().empty());
}

TEST_CASE("No bot or child of a bot outlives the arena") {
    const int signal = GENERATE(SIGKILL, SIGINT);
    const std::string sandbox = GENERATE("off", "all");
    Arena arena;
    const std::string sleeper = "python3 -c 'import time; time.sleep(600)' " + arena.path().string();
    arena.write("wrapper.sh", "read hello; echo {}; read next || exit\n" + sleeper + " first &\nsetsid " +
                                  sleeper + " second &\n(setsid " + sleeper + " third &)\nwait\n");
    Running running = arena.start(Arena::arena({"run", "random", "wrapped=sh wrapper.sh", "--games", "1",
                                                "--move-ms", "600000", "--sandbox", sandbox}));
    REQUIRE(eventually([&] {
        const std::vector<std::string> all = arena.processes();
        return std::ranges::count_if(all, [](const std::string& id) {
                   std::error_code gone;
                   return fs::read_symlink("/proc/" + id + "/exe", gone)
                       .filename()
                       .string()
                       .starts_with("python");
               }) == 3;
    }));
    running.signal(signal);
    CHECK(running.wait().status == 128 + signal);
    CHECK(eventually([&] { return arena.processes().empty(); }));
}

TEST_CASE("A crashed bot's runaway child dies with its game") {
    Arena arena;
    arena.write("runaway.py", R"(import os, subprocess, harness
def crash(line):
    if os.path.exists("child"):
        print("alive" if os.path.exists("/proc/" + open("child").read()) else "gone", file=open("fate", "w"), flush=True)
    print(subprocess.Popen(["sleep", "600"], start_new_session=True).pid, end="", file=open("child", "w"), flush=True)
    os._exit(1)
harness.play(crash))");
    arena.succeed({"run", "random", "runaway.py", "--games", "2"});
    CHECK(arena.read("fate") == "gone\n");
}

TEST_CASE("A bot hears of a game that it wins because its opponent fails to start") {
    Arena arena;
    arena.succeed(
        {"run", "a=python3 exits.py hello", "minimal.py", "--games", "3", "--transcript", "--out", "out"});
    CHECK_THAT(arena.read("out/logs/transcripts/minimal/match-0.txt"),
               Has(R"("new_game","game":2)") && Has(R"("game_over","game":2,"outcome":"win")"));
}
