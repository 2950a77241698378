#include <set>

#include "tests/lanes/lanes.hpp"

namespace seabattle::test {
namespace {

Words run_of(const std::string& fault, const std::string& lanes = "8") {
    return {"run",    "a=python3 laner.py 8 " + fault,
            "random", "--games",
            "24",     "--match-length",
            "3",      "--jobs",
            "1",      "--lanes",
            lanes};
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

TEST_CASE("A wrong entry forfeits its own game alone, and its lane goes on as a restarted bot would") {
    const auto [fault, reason] = GENERATE(std::pair("wrong", "bad-shot"), std::pair("null", "bad-reply"));
    LanesArena arena;
    const std::string folder = arena.play(run_of(fault));
    CHECK(arena.diary().starts == 2);
    const std::vector<Json> forfeits = forfeits_in(arena, folder);
    REQUIRE(!forfeits.empty());
    CHECK(forfeits.size() < 8);
    CHECK(forfeits[0]["reason"] == reason);
    CHECK_THAT(forfeits[0]["stderr"].get<std::string>(), Has("about to cheat"));
    const std::vector<Json> laned = arena.games(folder);
    const std::vector<Json> plain = arena.games(arena.play(run_of(fault, "off")));
    for (std::size_t game = 0; game < plain.size(); ++game) {
        CHECK(laned[game]["moves"] == plain[game]["moves"]);
        CHECK(laned[game]["reason"] == plain[game]["reason"]);
    }
}

TEST_CASE("A crash forfeits the game in every lane, and all the matches then go on in a new process") {
    LanesArena arena;
    const std::string folder = arena.play(run_of("crash"));
    const std::vector<Json> forfeits = forfeits_in(arena, folder);
    std::set<int> matches;
    for (const Json& game : forfeits) {
        CHECK(game["reason"] == "crash");
        CHECK_THAT(game["stderr"].get<std::string>(), Has("ValueError: the third shot"));
        matches.insert(game["match"].get<int>());
    }
    CHECK(matches.size() == 8);
    CHECK(forfeits.size() < 24);
    CHECK_THAT(forfeits.at(0)["detail"].get<std::string>(), Has("all of its 8 lanes; --lanes off"));
}

TEST_CASE("Too few replies are a malformed batch") {
    LanesArena arena;
    const std::vector<Json> forfeits = forfeits_in(arena, arena.play(run_of("short")));
    CHECK(forfeits.at(0)["reason"] == "bad-reply");
    CHECK_THAT(Json(forfeits).dump(), Has("holds 1 for a batch of"));
}

TEST_CASE("A bot that offers fewer lanes after a restart hurts only itself") {
    LanesArena arena;
    CHECK_THAT(Json(forfeits_in(arena, arena.play(run_of("shrink")))).dump(),
               Has("it offers 1 lane, fewer than before"));
    CHECK(arena.processes().empty());
}

TEST_CASE("The limit on a reply's length grows with the batch") {
    LanesArena arena;
    CHECK(forfeits_in(arena, arena.play(run_of("wordy"))).empty());
    CHECK(arena.diary().largest_batch == 8);
}

TEST_CASE("A batch has the sum of its clocks, and each request pays an equal share to its game's") {
    LanesArena arena;
    const Words run{"run",    "a=python3 laner.py 8 slow",
                    "random", "--games",
                    "8",      "--match-length",
                    "1",      "--jobs",
                    "1",      "--lanes",
                    "8"};
    const std::string folder = arena.play(run + Words{"--move-ms", "600", "--game-ms", "250"});
    const std::vector<Json> forfeits = forfeits_in(arena, folder);
    REQUIRE(!forfeits.empty());
    for (const Json& game : forfeits) {
        CHECK_THAT(game["detail"].get<std::string>(), Has("250 ms for the game"));
        // A whole batch takes longer than that, so only a share lets a shot through.
        CHECK_THAT(game["moves"].dump(), Has(R"("by":0)"));
    }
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
