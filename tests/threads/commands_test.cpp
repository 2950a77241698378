// Every way in which the arena's threads meet: workers, the monitor, commits, logs, early stops and failures.
#include <csignal>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

Words on_four_jobs(const Words& arguments) {
    return arguments + Words{"--rules",   "small.json", "--jobs",       "4",     "--match-length", "2",
                             "--move-ms", "60000",      "--startup-ms", "60000", "--seed",         "s"};
}

}  // namespace

TEST_CASE("Workers share the logs, the cores, the sandbox and the watch on files") {
    Arena arena;
    const Words options =
        GENERATE(Words{"--transcript"}, Words{"--strict-cpu", "--sandbox", "all", "--allow-read", "."});
    const Json board =
        arena
            .succeed(on_four_jobs({"run", "easy", "hard", "exits.py", "eats_memory_in_children.py", "--games",
                                   "4", "--memory-mb", "200", "--out", "out", "--json"}) +
                     options)
            .json();
    CHECK(bot_named(board, "exits")["wins"] <= 4);
    CHECK(bot_named(board, "hard")["forfeits"].empty());
    arena.succeed({"verify", "out"});
}

TEST_CASE("A comparison and a bench take their matches in order") {
    Arena arena;
    CHECK(arena.succeed(on_four_jobs({"compare", "hard", "random", "--sprt", "0,100", "--json"}))
              .json()["verdict"] != "undecided");
    CHECK(arena.succeed(on_four_jobs({"bench", "easy", "hard", "--games", "12", "--json"}))
              .json()["bots"][1]["games"] == 12);
}

TEST_CASE("A signal or one worker's failure stops every worker") {
    const bool by_signal = GENERATE(true, false);
    Arena arena;
    Running running = arena.start(
        Arena::arena(on_four_jobs({"run", "easy", "slow=python3 dawdler.py 0.01", "--games", "100000"})));
    REQUIRE(eventually([&] { return arena.has("playing"); }));
    if (by_signal) {
        running.signal(SIGINT);
    } else {
        arena.write("dawdler.py", arena.read("dawdler.py") + "# improved\n");
    }
    CHECK(running.wait().status == (by_signal ? 130 : 1));
    CHECK(arena.processes().empty());
}
