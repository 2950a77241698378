// By default, what an outside bot plays in lanes stands only if it repeats alone.

#include "tests/lanes/lanes.hpp"

namespace seabattle::test {
namespace {

const Words small_games{"--rules", "small.json", "--seed", "s", "--match-length", "2"};

std::int64_t notes_on(const std::string& name, const Finished& run) {
    return std::ranges::count_if(lines_of(run.err), [&](const std::string& line) {
        return line.starts_with("note: " + name + " gets a process for each match");
    });
}

TEST_CASE("A bot whose lanes leak plays the games of --lanes off, with one note") {
    const std::string fault = GENERATE("8 leak", "8 stale", "1 stale", "8 late");
    INFO(fault);
    Arena arena;
    const Words run = Words{"run",     "a=python3 laner.py " + fault,    "easy",
                            "--games", fault == "8 late" ? "200" : "40", "--jobs",
                            "2"} +
                      small_games;
    CHECK(notes_on("a", arena.succeed(run + Words{"--out", "laned"})) == 1);
    CHECK(notes_on("a", arena.succeed(run + Words{"--out", "plain", "--lanes", "off"})) == 0);
    CHECK(arena.games("laned") == arena.games("plain"));
}

TEST_CASE("A leak changes no comparison, bench or tuning") {
    const Words command = GENERATE(Words{"compare", "a=python3 laner.py 8 leak", "easy", "--games", "40"},
                                   Words{"bench", "a=python3 laner.py 8 leak", "--games", "40"},
                                   Words{"tune", "python3 knobs.py {X} -1 6", "--param", "X=0.0:1",
                                         "--against", "a=python3 laner.py 8 stale", "--games", "40"});
    INFO(command.front());
    Arena arena;
    const auto result_with = [&](const Words& options) {
        const Finished run = arena.succeed(command + small_games + Words{"--json", "--jobs", "1"} + options);
        CHECK(notes_on("a", run) == (options.empty() ? 1 : 0));
        return command.front() == "bench" ? run.json()["bots"][0]["histogram"] : run.json();
    };
    CHECK(result_with({}) == result_with({"--lanes", "off"}));
}

TEST_CASE("A sound bot keeps its lanes, whatever its opponent does") {
    Arena arena;
    const Finished run =
        arena.succeed(Words{"run", "a=python3 laner.py 8", "b=python3 laner.py 8 unseeded",
                            "c=python3 laner.py 0 crash", "--games", "40", "--game-ms", "60000"} +
                      small_games);
    CHECK(notes_on("a", run) == 0);
    CHECK(notes_on("b", run) == 1);
}

}  // namespace
}  // namespace seabattle::test
