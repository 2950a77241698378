#include <csignal>

#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("Every system gives the same games at any jobs, and across kills") {
    const Words command = GENERATE(
        Words{"run", "--system", "swiss", "--out"}, Words{"run", "--system", "knockout", "--out"},
        Words{"run", "--system", "groups", "--out"}, Words{"run", "--system", "double-elimination", "--out"},
        Words{"ladder"}, Words{"grade", "--levels", "easy", "--out"});
    CAPTURE(command);
    Arena arena;
    const Words rest = Words{"slow=python3 dawdler.py 0.001"} + equal_bots(4) + small_rules +
                       Words{"--games", "6",         "--match-length", "2",         "--seed",
                             "s",       "--move-ms", "30000",          "--game-ms", "300000"};
    arena.succeed(command + Words{"unbroken", "--jobs", "1"} + rest);
    const std::size_t shots = arena.read("playing").size();
    for (Words next = command + Words{"broken", "--jobs", "3"} + rest; const std::size_t share : {2, 4}) {
        fs::remove(arena.path("playing"));
        Running running = arena.start(Arena::arena(next));
        REQUIRE(eventually([&] {
            return arena.has("broken/report.html") ||
                   (arena.has("playing") && arena.read("playing").size() >= shots / share);
        }));
        running.signal(SIGKILL);
        running.wait();
        arena.succeed({"verify", "broken"});
        next = {command[0] == "ladder" ? "ladder" : "resume", "broken"};
    }
    CHECK(arena.succeed({"resume", "broken", "--json"}).json()["complete"] == true);
    CHECK(arena.games("broken") == arena.games("unbroken"));
    arena.succeed({"verify", "broken"});
}

TEST_CASE("A contest's JSON has its rounds and its champion, in every game") {
    const std::string rules = GENERATE("small.json", "dice", "duel");
    const std::string system = GENERATE("round-robin", "swiss", "knockout", "groups", "double-elimination");
    CAPTURE(rules, system);
    Arena arena;
    arena.write("c.json", json_text({{"system", system}, {"rules", rules}, {"games", 3}, {"seed", "1"}}));
    const Json board = arena
                           .succeed({"run", "--config", "c.json", "random", "random", "random", "random",
                                     "random", "--json", "--out", "out"})
                           .json();
    CHECK(board["system"] == system);
    CHECK(board["champion"] == (board["bots"][1]["rank"] == 1 ? Json() : board["bots"][0]["name"]));
    int games = 0;
    for (const Json& round : board["rounds"]) {
        for (const Json& pairing : round["pairings"]) {
            games +=
                pairing["a_wins"].get<int>() + pairing["draws"].get<int>() + pairing["b_wins"].get<int>();
        }
    }
    CHECK(games == board["games"]);
    arena.succeed({"verify", "out"});
}

TEST_CASE("A knockout is seeded by an earlier tournament, and drawn") {
    Arena arena;
    arena.succeed({"run", "random", "easy", "hard", "sweep=python3 minimal.py", "--rules", "american",
                   "--games", "20", "--seed", "s", "--out", "league"});
    arena.succeed({"withdraw", "league", "sweep"});
    const Finished final = arena.succeed({"run", "--system", "knockout", "--seeding", "league", "--rules",
                                          "american", "--games", "40", "--seed", "s", "--out", "final"});
    CHECK_THAT(final.out, Has("hard wins the final against easy") && Has("(bye) ─") && Has("├ hard\n") &&
                              !Has("sweep") && !Has("luck"));
    const Json top = arena
                         .succeed({"run", "--system", "knockout", "--seeding", "league", "--top", "2",
                                   "random", "easy", "hard", "--games", "1", "--json"})
                         .json();
    CHECK(top["rounds"][0]["pairings"][0]["within_luck"] == true);
    CHECK(std::ranges::is_permutation(names_in(top["bots"]), Words{"hard", "easy"}));
    CHECK(arena.succeed({"withdraw", "final", "hard", "--json"}).json()["champion"] == "easy");
}

TEST_CASE("What does not fit a system is refused") {
    Arena arena;
    for (const auto& [options, message] : std::vector<std::pair<Words, std::string>>{
             {{"--system", "swis"}, "did you mean \"swiss\""},
             {{"--system", "swiss", "--shard", "0/2"}, "cannot be sharded"},
             {{"--system", "knockout", "--gauntlet", "easy"}, "only with --system round-robin"},
             {{"--rounds", "3"}, "only with --system swiss"},
             {{"--system", "groups", "--groups", "3"}, "at most 2"},
             {{"--system", "groups", "--groups", "2", "--advance", "3"}, "from 1 to 2"},
             {{"--top", "2"}, "goes with --seeding"},
             {{"--seeding", "nowhere"}, "not a results folder"}}) {
        check_refusal(arena.seabattle(Words{"run", "--out", "out"} + options), message);
        CHECK_FALSE(arena.has("out"));
    }
    arena.succeed({"run", "easy", "random", "--system", "swiss", "--games", "1", "--out", "out"});
    check_refusal(arena.seabattle({"resume", "out", "--add", "hard"}), "only a round robin");
    check_refusal(arena.seabattle({"merge", "out", "--out", "all"}), "only a round robin");
}

}  // namespace
}  // namespace seabattle::test
