// A busy machine costs no bot a game, and a confined bot takes no more than its share.

#include <sched.h>

#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("Beside busy loops, only a bot that overruns its clock loses on time", "[unsanitized]") {
    Arena arena;
    arena.write(
        "row.json",
        R"({"width": 3, "height": 1, "turn": "alternate", "fleet": [{"name": "barge", "length": 3}]})");
    const Words on_one_core{"taskset", "--cpu-list", std::to_string(sched_getcpu())};
    // Each has a session of its own, and so as large a share as a bot.
    const Running loops = arena.start(on_one_core + Words{"sh", "-c", R"(for loop in 1 2 3 4 5 6; do
        setsid sh -c "while kill -0 $$; do :; done" & done; wait)"});
    const auto forfeits = [&](const std::string& way, const std::string& milliseconds,
                              const Words& options = {}) {
        arena.env["WAY"] = way;
        arena.env["MS"] = milliseconds;
        const Finished run =
            arena.run(on_one_core + Arena::arena(Words{"run", "thinker.py", "random", "--rules", "row.json",
                                                       "--games", "2", "--move-ms", "150", "--json"} +
                                                 options));
        INFO(run.err);
        REQUIRE(run.status == 0);
        return bot_named(run.json(), "thinker")["forfeits"];
    };
    CHECK(forfeits("compute", "45").empty());
    CHECK(forfeits("1", "45").empty());
    CHECK(forfeits("compute", "45", {"--game-ms", "400"}).empty());
    for (const std::string way : {"compute", "4"}) {
        CHECK(forfeits(way, "250") == Json{{"timeout", 2}});
    }
    CHECK(forfeits("sleep", "3000") == Json{{"timeout", 2}});
}

TEST_CASE("A submitted bot is paused and kept to one core without being asked for") {
    Arena arena;
    arena.write("spy.py", R"(import os, signal, sys
os.sched_setaffinity(0, range(os.cpu_count()))
signal.signal(signal.SIGCONT, lambda *_: print("woken on", len(os.sched_getaffinity(0)), file=sys.stderr))
)" + arena.read("minimal.py"));
    arena.succeed({"submit", "spy.py", "--rules", "small.json"});
    arena.succeed(
        {"run", "spy", "free=python3 spy.py", "--rules", "small.json", "--games", "2", "--out", "out"});
    CHECK_THAT(arena.read("out/logs/spy.log"), Has("woken on 1\nwoken on 1\n") && !Has("woken on 2"));
    CHECK_FALSE(arena.has("out/logs/free.log"));
}

}  // namespace
}  // namespace seabattle::test
