#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

/// What a transcript shows was sent, from the last `hello` to the end of each game of the match.
Words inputs_in(const std::string& transcript) {
    Words inputs;
    std::string sent;
    for (const std::string& line : lines_of(transcript)) {
        if (line.starts_with("> ")) {
            sent = (line.starts_with(R"(> {"type":"hello")") ? "" : sent) + line.substr(2) + "\n";
        }
        if (line.starts_with("! ") || line.starts_with(R"(> {"type":"game_over")")) {
            inputs.push_back(sent);
        }
    }
    return inputs;
}

TEST_CASE("replay --input gives exactly what each bot was sent") {
    const auto [rules, first, second] = GENERATE(table<std::string, std::string, std::string>(
        {{"classic", "python3 dawdler.py 0.001", "easy"},
         {"carriers-mines", "python3 laner.py 4", "hard"},
         {"volley", "python3 laner.py 4 wrong", "python3 resigns.py shoot 7"},
         {"salvo", "python3 laner.py 4 crash", "python3 exits.py shoot 25"},
         {"small.json", "python3 exits.py hello", "python3 laner.py 4"},
         {"dice", "random", "expert"},
         {"duel", "expert", "random"}}));
    INFO(rules);
    Arena arena;
    arena.succeed({"run", "a=" + first,   "b=" + second, "--rules", rules, "--games", "9", "--match-length",
                   "3",   "--game-ms",    "600000",      "--lanes", "3",   "--jobs",  "1", "--seed",
                   "s",   "--transcript", "--out",       "out"});
    for (const std::string bot : {"a", "b"}) {
        const Words inputs = inputs_in(arena.read("out/logs/transcripts/" + bot + "/match-1.txt"));
        REQUIRE(inputs.size() == 3);
        for (int game = 0; game < 3; ++game) {
            CHECK(arena.succeed({"replay", "out", std::to_string(3 + game), "--input", bot}).out ==
                  inputs[game]);
        }
    }
}

TEST_CASE("A forfeit keeps the bot's last words, and its input repeats the crash") {
    Arena arena;
    arena.succeed({"run", "a=python3 laner.py 0 crash", "random", "--games", "24", "--match-length", "3",
                   "--seed", "s", "--out", "out"});
    const Json forfeit = Json::parse(lines_of(arena.succeed({"export", "out", "--forfeits"}).out).at(0));
    const std::string id = forfeit["id"].dump();
    CHECK_THAT(forfeit["stderr"].get<std::string>(), Has("Traceback") && Has("ValueError: the third shot"));
    CHECK_THAT(arena.succeed({"replay", "out", id}).out,
               Has("Its stderr ends:\n  | Traceback") && Has("  | ValueError"));
    CHECK_THAT(arena.read("out/logs/a.log"), Has("[seabattle: game " + id + "]\nTraceback"));
    const Finished again = arena.run({"python3", "laner.py", "0", "crash"},
                                     arena.succeed({"replay", "out", id, "--input", "a"}).out);
    CHECK_THAT(again.err, Has("ValueError: the third shot"));
    CHECK_THAT(arena.read("out/report.html"), !Has("the third shot"));
}

TEST_CASE("A log marks each game by its id") {
    Arena arena;
    arena.succeed({"run", "a=python3 laner.py 0 chatty", "random", "--games", "4", "--match-length", "2",
                   "--jobs", "1", "--out", "out"});
    CHECK_THAT(arena.read("out/logs/a.log"),
               Has("[seabattle: match-1]\n[seabattle: game 2]\nthinking in 0\n") &&
                   Has("thinking in 0\n[seabattle: game 3]\nthinking in 1\n"));
}

TEST_CASE("replay --input explains what it cannot give") {
    Arena arena;
    arena.succeed({"run", "exits.py", "random", "easy", "--games", "5", "--out", "out"});
    check_refusal(arena.seabattle({"replay", "out", "4", "--input", "exits"}), "was abandoned");
    check_refusal(arena.seabattle({"replay", "out", "0", "--input", "easy"}),
                  "game 0 is between exits and random");
    check_refusal(arena.seabattle({"replay", "out", "0", "--input", "exist"}), "did you mean \"exits\"");
    fs::copy(source_path("tests/fixtures/format-1/unfinished"), arena.path("old"));
    const Finished old =
        arena.succeed({"replay", "old", "1", "--input", arena.games("old").at(1)["bots"][0]});
    CHECK_THAT(old.out, Has(R"({"type":"game_over","game":1)"));
}

TEST_CASE("--move-ms 0 turns the clocks off, and tells the bot the usual time") {
    Arena arena;
    arena.write(
        "pauses.py",
        "import time, harness\ntime.sleep(0.3)\npauses = [1.2]\n"
        "harness.play(lambda line: (time.sleep(pauses.pop() if pauses else 0), harness.write(line)))\n");
    const Json board = arena
                           .succeed({"run", "pauses.py", "easy", "--games", "1", "--move-ms", "0",
                                     "--startup-ms", "100", "--out", "out", "--json"})
                           .json();
    CHECK(has_no_forfeits(board));
    CHECK(bot_named(board, "pauses")["max_move_ms"] > 1'000);
    CHECK_THAT(arena.succeed({"replay", "out", "0", "--input", "pauses"}).out, Has(R"("move_ms":1000)"));
}

TEST_CASE("play saves its games and the bot's stderr") {
    Arena arena;
    const Words play{"play", "a=python3 laner.py 0 chatty", "--place", "auto", "--seed", "s"};
    const std::string answers = "a1\nb2\nquit\ny\ny\nquit\ny\ny\n";
    const Finished saved = arena.succeed(play + Words{"--out", "out"}, answers);
    CHECK(saved.out == arena.succeed(play, answers).out);
    const std::vector<Json> games = arena.games("out");
    REQUIRE(games.size() == 2);
    CHECK(games[0]["bots"] == Json{"you", "a"});
    CHECK(games[1]["reason"] == "resigned");
    arena.succeed({"verify", "out"});
    CHECK_THAT(arena.read("out/logs/a.log"), Has("[seabattle: game 1]\nthinking in 1\n"));
    CHECK(arena.succeed({"review", "out", "0", "--bot", "you", "--json"}).json()["shots"].size() == 2);
    const Finished again =
        arena.run({"python3", "laner.py", "0"}, arena.succeed({"replay", "out", "1", "--input", "a"}).out);
    CHECK(Json::parse(lines_of(again.out).back())["shots"] == games[1]["moves"].back()["shots"]);
    check_refusal(arena.seabattle({"resume", "out", "--games", "9"}), "cannot be extended");
    CHECK_THAT(arena.seabattle(play + Words{"--out", "out"}, answers).err, Has("already holds a tournament"));
}

TEST_CASE("At a terminal, play edits the line and recalls earlier ones") {
    Arena arena;
    arena.env["TERM"] = "xterm";
    arena.env["NO_COLOR"] = "1";  // A hit would be painted, in the middle of the text that is waited for.
    // `5`, left, `d` gives d5. Up, with its digit replaced, then gives d6.
    const Finished finished =
        arena.run({"python3", "-c", R"(import os, pty, signal, sys, termios
child, terminal = pty.fork()
if child == 0:
    os.execv(sys.argv[1], sys.argv[1:])
signal.alarm(60)
seen = b""
for prompt, keys in (b"shot: ", b"5\x1b[Dd\r"), (b"You: D5", b""), (b"shot: ", b"\x1b[A\x7f6\r"), (b"You: D6", b""):
    while prompt not in seen:
        seen += os.read(terminal, 1)
        assert b"Try again" not in seen, seen
    seen = b""
    while keys and termios.tcgetattr(terminal)[3] & termios.ICANON:
        pass
    os.write(terminal, keys)
print("edited"))",
                   program_path("seabattle"), "play", "easy", "--place", "auto", "--seed", "s"});
    INFO(finished.err);
    CHECK(finished.out == "edited\n");
}

TEST_CASE("NAME= takes any form of bot") {
    Arena arena;
    arena.write("mine/bot.py", arena.read("minimal.py"));
    arena.succeed({"submit", "mine", "--name", "mine"});
    arena.write("mine/bot.py", "# The next version.\n" + arena.read("minimal.py"));
    arena.succeed({"submit", "mine", "--name", "mine"});
    arena.write("my bot.py", arena.read("minimal.py"));
    const Json board = arena
                           .succeed({"run", "old=mine@1", "latest=mine", "new=./mine", "file=my bot.py",
                                     "level=easy", "command=python3 minimal.py", "--rules", "small.json",
                                     "--games", "1", "--out", "out", "--json"})
                           .json();
    CHECK(has_no_forfeits(board));
    CHECK(board["bots"].size() == 6);
    CHECK(bot_named(board, "old")["version"] == 1);
    CHECK(bot_named(board, "latest")["version"] == 2);
    CHECK(arena.succeed({"resume", "out", "--games", "2", "--add", "old=mine@1", "--json"}).json()["games"] ==
          30);
    check_refusal(arena.seabattle({"run", "old=mine@7", "easy"}), "mine has no version 7");
    check_refusal(arena.seabattle({"ladder", "steps", "old=mine", "easy"}), "under its own name");
}

}  // namespace
}  // namespace seabattle::test
