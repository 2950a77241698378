#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

const Words short_ladder = Words{"--games", "24", "--match-length", "12", "--json"} + small_rules;

Json update(Arena& arena, const Words& more = {}) {
    return arena.succeed(Words{"ladder", "ladder", "--json"} + more).json();
}

TEST_CASE("A new version takes its name's place on a ladder, and nothing new plays nothing") {
    Arena arena;
    submit(arena, "alice");
    const Json first = update(arena, Words{"easy", "hard", "--seed", "open sesame"} + short_ladder);
    CHECK(first["settings"]["game_ms"] == 10'000);
    CHECK(update(arena)["games"] == first["games"]);

    submit(arena, "alice", " again");
    const Json second = update(arena);
    CHECK(second["bots"].size() == 3);
    CHECK(bot_named(second, "alice")["version"] == 2);
    CHECK(second["games"] == first["games"].get<int>() + 24);
    REQUIRE(names_in(second["retired"]) == Words{"alice"});
    CHECK(second["retired"][0]["version"] == 1);
    CHECK(second["retired"][0]["games"] == bot_named(first, "alice")["games"]);
    CHECK(lines_of(arena.succeed({"export", "ladder", "--bot", "alice"}).out).size() == 24);
    arena.succeed({"verify", "ladder"});
    for (const char* file : {"leaderboard.json", "leaderboard.md", "report.html"}) {
        CHECK_THAT(arena.read(std::string("ladder/") + file), !Has("open sesame"));
    }

    arena.succeed({"bots", "remove", "alice@2"});
    const Json third = update(arena);
    CHECK(bot_named(third, "alice")["version"] == 1);
    CHECK(third["games"] == second["games"]);
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("A ladder remembers its options, and refuses others") {
    Arena arena;
    const Json first = update(arena, Words{"easy", "random", "--seed", "s"} + short_ladder);
    CHECK(update(arena, Words{"easy", "random", "--seed", "s"} + short_ladder)["games"] == first["games"]);
    for (const Words& other : {Words{"--rules", "classic"},
                               {"--match-length", "5"},
                               {"--seed", "t"},
                               {"--strict-cpu"},
                               {"--anchor", "easy"}}) {
        check_refusal(arena.seabattle(Words{"ladder", "ladder", "--jobs", "1"} + other),
                      other[0] + " cannot change");
    }
    CHECK(update(arena, {"--games", "48"})["games"] == 48);
    CHECK(update(arena)["settings"]["games"] == 48);
    check_refusal(arena.seabattle({"resume", "ladder", "--add", "hard"}), "seabattle ladder");
    check_refusal(arena.seabattle({"ladder", "new", "easy"}), "needs two bots");
    arena.succeed({"run", "easy", "random", "--games", "1", "--out", "plain"});
    check_refusal(arena.seabattle({"ladder", "plain"}), "is no ladder");
}

TEST_CASE("A named bot that changes sits out, until it is named again as a new version") {
    Arena arena;
    const Json first = update(arena, Words{"easy", "minimal.py", "--anchor", "minimal"} + short_ladder);
    CHECK(update(arena, {"minimal.py"})["games"] == first["games"]);
    arena.write("minimal.py", "# Mended.\n" + arena.read("minimal.py"));
    const Json without = update(arena, {"random"});
    CHECK(without["absent"] == Json{"minimal"});
    CHECK(bot_named(without, "minimal")["games"] == 24);
    const Json with = update(arena, {"minimal.py"});
    CHECK(with["absent"].empty());
    CHECK(bot_named(with, "minimal")["version"] == 2);
    CHECK(bot_named(with, "minimal")["elo"] == 0);
}

TEST_CASE("A withdrawn name stays off a ladder, and a pruned one blocks nobody") {
    Arena arena;
    submit(arena, "alice");
    submit(arena, "bob");
    const Json first = update(arena, Words{"easy"} + short_ladder);
    arena.succeed({"withdraw", "ladder", "alice"});
    submit(arena, "alice", " again");
    arena.succeed({"bots", "remove", "bob"});
    arena.succeed({"bots", "prune"});
    const Json second = update(arena, {"hard"});
    CHECK(second["withdrawn"][0]["version"] == 1);
    CHECK(bot_named(second, "bob")["games"] == bot_named(first, "bob")["games"]);
    CHECK(bot_named(second, "hard")["games"] == 24);
    arena.succeed({"withdraw", "ladder", "alice", "--undo"});
    CHECK(bot_named(update(arena), "alice")["version"] == 2);
    arena.succeed({"verify", "ladder"});

    arena.env["SEABATTLE_HOME"] = arena.path("elsewhere");
    check_refusal(arena.seabattle({"ladder", "ladder"}), "set SEABATTLE_HOME");
}

}  // namespace
}  // namespace seabattle::test
