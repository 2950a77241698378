#include <set>

#include "tests/lanes/lanes.hpp"

namespace seabattle::test {
namespace {

/// With no `lanes`, the arena chooses.
Words run_of(const std::string& fault, const std::string& lanes = "8") {
    return Words{"run",    "a=python3 laner.py 8 " + fault,
                 "random", "--games",
                 "24",     "--match-length",
                 "3",      "--jobs",
                 "1"} +
           (lanes.empty() ? Words() : Words{"--lanes", lanes});
}

std::vector<Json> forfeits_in(LanesArena& arena, const std::string& folder) {
    arena.succeed({"verify", folder});
    std::vector<Json> games = arena.games(folder);
    std::erase_if(games, [](const Json& game) { return game["reason"] == "fleet-sunk"; });
    for (const Json& game : games) {
        CHECK(game["winner"] == 1);
    }
    return games;
}

TEST_CASE("A fault in a lane costs just the games that it costs without lanes") {
    const auto [fault, reason] = GENERATE(std::pair("wrong", "bad-shot"), std::pair("null", "bad-reply"),
                                          std::pair("crash", "crash"), std::pair("stall", "timeout"));
    INFO(fault);
    LanesArena arena;
    const std::string plain = arena.play(run_of(fault, "off"));
    const std::vector<Json> forfeits = forfeits_in(arena, plain);
    REQUIRE(!forfeits.empty());
    CHECK(forfeits[0]["reason"] == reason);
    arena.diary();

    CHECK(arena.games(arena.play(run_of(fault))) == arena.games(plain));
    CHECK(arena.diary().largest_batch == 8);
    CHECK(arena.games(arena.play(run_of(fault, ""))) == arena.games(plain));
    CHECK(arena.processes().empty());
}

TEST_CASE("A bot that fails only in batches loses no game") {
    const std::string fault = GENERATE("short", "deaf");
    LanesArena arena;
    const Finished run =
        arena.succeed(run_of(fault, "") + Words{"--rules", "small.json", "--seed", "s", "--out", "out"});
    CHECK(arena.games("out") == arena.games(arena.play(run_of(fault, "off"))));
    CHECK((run.err.find("keeps failing in them: crash") != std::string::npos) == (fault == "deaf"));
}

TEST_CASE("The limit on a reply's length grows with the batch") {
    LanesArena arena;
    const std::string folder = arena.play(run_of("wordy"));
    CHECK(forfeits_in(arena, folder).empty());
    CHECK(arena.diary().starts == 2);
}

TEST_CASE("A batch hides no use of the game's clock, and causes none") {
    LanesArena arena;
    const Words run{"run",    "a=python3 laner.py 8 slow",
                    "random", "--games",
                    "4",      "--match-length",
                    "1",      "--jobs",
                    "1",      "--lanes",
                    "4"};
    CHECK(forfeits_in(arena, arena.play(run + Words{"--move-ms", "350"})).empty());
    const std::vector<Json> forfeits = forfeits_in(arena, arena.play(run + Words{"--game-ms", "150"}));
    REQUIRE(!forfeits.empty());
    CHECK_THAT(forfeits[0]["detail"].get<std::string>(), Has("150 ms for the game"));
}

TEST_CASE("check names a bot whose lanes are not apart") {
    Arena arena;
    const auto check = [&](const std::string& arguments, const Words& options = {}) {
        return arena
            .seabattle(Words{"check", "a=python3 laner.py " + arguments, "--rules", "small.json", "--json"} +
                       options)
            .json();
    };
    const Json sound = check("8");
    CHECK(sound["ok"] == true);
    CHECK(sound["lanes"] == 8);
    CHECK_THAT(check("8 leak")["problems"].dump(),
               Has("its lanes leak into each other: in a process with other matches"));
    CHECK_THAT(check("8 stale")["problems"].dump(), Has("in a lane that has held a match before"));
    CHECK_THAT(check("1 stale")["problems"].dump(), Has("leak"));
    CHECK_THAT(check("8 short")["problems"].dump(), Has("forfeits only with lanes"));
    CHECK_THAT(check("8 mute")["problems"].dump(), Has("a batch that holds no request"));
    CHECK(check("8 slow", {"--move-ms", "250", "--games", "1"})["problems"] == Json::array());
    CHECK(check("8 leak", {"--lanes", "off"})["ok"] == true);
    const Json confined = check("8 leak", {"--sandbox", "all"});
    CHECK(confined["ok"] == true);
    CHECK_THAT(confined["warnings"].dump(), Has("leak"));
}

TEST_CASE("With lanes, a log names the games that were in the batch") {
    LanesArena arena;
    CHECK_THAT(arena.read(arena.play(run_of("chatty", "2")) + "/logs/a.log"),
               Has("[seabattle: games 0, 3]\nthinking in 0\nthinking in 0\n"));
}

}  // namespace
}  // namespace seabattle::test
