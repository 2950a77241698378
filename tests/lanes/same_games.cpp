#include <csignal>

#include "tests/lanes/lanes.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("Every game and level plays the same with lanes as without, at any count and any jobs") {
    const std::string rules = GENERATE("classic", "salvo", "volley", "carriers-mines", "dice", "duel");
    INFO(rules);
    Arena arena;
    const Words bots =
        rules == "dice" || rules == "duel" ? Words{"random", "expert"} : Words{"random", "easy", "hard"};
    const auto games_with = [&](const std::string& lanes, const std::string& jobs) {
        arena.succeed(Words{"run", "--rules", rules, "--games", "11", "--match-length", "2", "--seed", "s",
                            "--lanes", lanes, "--jobs", jobs, "--out", lanes} +
                      bots);
        return arena.games(lanes);
    };
    const std::vector<Json> plain = games_with("off", "2");
    CHECK(games_with("1", "3") == plain);
    CHECK(games_with("4", "1") == plain);
    arena.succeed({"verify", "4"});
}

TEST_CASE("expert, which learns within a match, carries nothing from lane to lane", "[unsanitized]") {
    Arena arena;
    for (const std::string lanes : {"off", "2"}) {
        arena.succeed({"run", "expert", "medium", "--games", "16", "--match-length", "4", "--seed", "s",
                       "--lanes", lanes, "--jobs", "1", "--out", lanes});
    }
    CHECK(arena.games("2") == arena.games("off"));
}

TEST_CASE(
    "A bot with lanes is started once for each worker, and never given more than it or the organiser "
    "allows") {
    LanesArena arena;
    const Words run{"run", "a=python3 laner.py 5", "easy", "--games", "40", "--match-length", "2", "--jobs",
                    "1"};
    const std::vector<Json> plain = arena.games(arena.play(run + Words{"--lanes", "off"}));
    const LanesArena::Diary without = arena.diary();
    CHECK(without.starts == 1 + 20);
    CHECK(without.largest_batch == 0);
    for (const auto& [options, largest] :
         {std::pair(Words{}, 5), {Words{"--lanes", "3"}, 3}, {Words{"--lanes", "99"}, 5}}) {
        CHECK(arena.games(arena.play(run + options)) == plain);
        const LanesArena::Diary diary = arena.diary();
        // The start-up check's, the worker's, and by default those of the spot checks.
        CHECK((options.empty() ? diary.starts > 2 && diary.starts < without.starts : diary.starts == 2));
        CHECK(diary.exits == diary.starts);
        CHECK(diary.largest_batch == largest);
    }
    CHECK(arena.processes().empty());
}

TEST_CASE("Against bots without lanes, one with them is still started only once") {
    LanesArena arena;
    arena.play({"run", "a=python3 laner.py 5", "b=python3 minimal.py", "c=python3 minimal.py", "--games", "6",
                "--match-length", "2", "--jobs", "1", "--lanes", "5"});
    const LanesArena::Diary diary = arena.diary();
    CHECK(diary.starts == 2);
    CHECK(diary.largest_batch == 1);
}

TEST_CASE("bench, compare, a ladder, Swiss rounds and shards use lanes, and give what they give without") {
    const Words command = GENERATE(
        Words{"bench", "--games", "30"}, Words{"bench", "--hiding", "--against", "easy", "--games", "30"},
        Words{"compare", "easy", "--games", "30", "--out", "DIR"},
        Words{"ladder", "DIR", "easy", "random", "--games", "40"},
        Words{"run", "easy", "random", "medium", "--system", "swiss", "--games", "8", "--out", "DIR"},
        Words{"run", "easy", "random", "--shard", "1/2", "--games", "16", "--out", "DIR"});
    INFO(Json(command).dump());
    LanesArena arena;
    const auto result_with = [&](const std::string& folder, const Words& options) {
        Words words = command +
                      Words{"a=python3 laner.py 8",
                            "--rules",
                            "small.json",
                            "--match-length",
                            "2",
                            "--seed",
                            "s",
                            "--jobs",
                            "1",
                            "--json"} +
                      options;
        std::ranges::replace(words, "DIR", folder);
        const Json result = arena.succeed(words).json();
        return command.front() == "bench" ? result["bots"][0]["histogram"] : Json(arena.games(folder));
    };
    const Json laned = result_with("on", {});
    CHECK(arena.diary().largest_batch > 1);
    CHECK(laned == result_with("unchecked", {"--lanes", "8"}));
    CHECK(arena.diary().starts == 2);
    CHECK(laned == result_with("off", {"--lanes", "off"}));
}

TEST_CASE("A confined bot gets lanes only on the organiser's word") {
    Arena arena;
    const Words run{"run", "a=python3 laner.py 4", "easy",   "--games",
                    "4",   "--match-length",       "1",      "--sandbox",
                    "all", "--transcript",         "--jobs", "1"};
    arena.succeed(run + Words{"--out", "declined"});
    CHECK(!arena.has("declined/logs/transcripts/a/batches"));
    arena.succeed(run + Words{"--out", "taken", "--lanes", "4"});
    CHECK_THAT(arena.read("taken/logs/transcripts/a/batches/match-0.txt"),
               Has(R"({"lane":3,"type":"hello")"));
    check_refusal(arena.seabattle(run + Words{"--lanes", "0"}),
                  "--lanes must be off, or a whole number from 1");
}

TEST_CASE("A run with lanes that is killed resumes to the same games, with lanes or without") {
    LanesArena arena;
    const Words run{"run",        "a=python3 laner.py 8 slow",
                    "easy",       "--games",
                    "6",          "--match-length",
                    "1",          "--rules",
                    "small.json", "--seed",
                    "s",          "--jobs",
                    "1"};
    Running running = arena.start(Arena::arena(run + Words{"--out", "cut", "--lanes", "2"}));
    REQUIRE(eventually([&] { return !arena.seabattle({"export", "cut"}).out.empty(); }));
    running.signal(SIGKILL);
    running.wait();
    CHECK(eventually([&] { return arena.processes().empty(); }));
    arena.succeed({"resume", "cut", "--lanes", "off"});
    arena.succeed(run + Words{"--out", "whole", "--lanes", "off"});
    CHECK(arena.games("cut") == arena.games("whole"));
}

}  // namespace
}  // namespace seabattle::test
