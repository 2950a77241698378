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

TEST_CASE("A closed ladder takes no version, has a champion of fresh games, and seeds a final") {
    Arena arena;
    submit(arena, "alice");
    const Json open = update(arena, Words{"random", "hard", "--seed", "s"} + short_ladder);
    CHECK(open["closed"] == false);
    CHECK(open["champion"].is_null());
    CHECK_THAT(arena.read("ladder/report.html"), Has("provisional"));
    submit(arena, "alice", " in time");
    const Json closed = update(arena, {"--close"});
    CHECK(closed["closed"] == true);
    CHECK(closed["champion"] == "hard");
    CHECK(bot_named(closed, "alice")["version"] == 2);
    CHECK(closed["provisional_games"] == open["games"]);
    CHECK(closed["games"] == arena.games("ladder").size() - open["games"].get<std::size_t>());
    CHECK(closed["retired"][0]["games"] == 0);
    arena.succeed({"verify", "ladder"});

    check_refusal(arena.seabattle({"ladder", "ladder", "easy"}), "--reopen");
    submit(arena, "alice", " too late");
    CHECK(update(arena, {"--close"}) == closed);
    const Json final =
        arena
            .succeed(Words{"run", "--system", "knockout", "--seeding", "ladder", "--games", "2", "--json"} +
                     small_rules)
            .json();
    CHECK(bot_named(final, "alice")["version"] == 2);

    const Json reopened = update(arena, {"--reopen"});
    CHECK(reopened["champion"].is_null());
    CHECK(bot_named(reopened, "alice")["version"] == 3);
    CHECK(reopened["games"] == arena.games("ladder").size());
    arena.succeed({"verify", "ladder"});
}

TEST_CASE("A tournament that is being played follows a withdrawal or a removal, and loses nothing") {
    const std::string command = GENERATE("ladder", "run");
    Arena arena;
    // Each passes its check, and then never moves in a longer match.
    for (const std::string name : {"stuck", "stuck-too"}) {
        arena.write(name + ".py", stalling_bot(arena));
        arena.succeed(Words{"submit", name + ".py"} + small_rules);
    }
    const Words terms = Words{"easy",      "random",  "--games", "40", "--move-ms", "3600000",
                              "--game-ms", "3600000", "--jobs",  "2",  "--json"} +
                        small_rules;
    Running playing = arena.start(Arena::arena(
        (command == "run" ? Words{"run", "--submitted", "--out", "out"} : Words{"ladder", "out"}) + terms));
    REQUIRE(eventually([&] { return arena.has("out/tournament.db"); }));
    CHECK_THAT(arena.succeed({"withdraw", "out", "stuck"}).err, !Has("To play what is left"));
    if (command == "ladder") {
        CHECK_THAT(arena.succeed({"ladder", "out", "hard"}).err, Has("Another seabattle is playing"));
        arena.succeed({"bots", "remove", "stuck-too"});
    } else {
        arena.succeed({"withdraw", "out", "stuck-too"});
    }
    const Finished finished = playing.wait();
    INFO(finished.err);
    REQUIRE(finished.status == 0);
    CHECK(finished.json()["complete"] == true);
    CHECK(finished.json()["withdrawn"][0]["name"] == "stuck");
    CHECK(bot_named(finished.json(), command == "run" ? "easy" : "hard")["games"] >= 40);
    arena.succeed({"verify", "out"});
}

}  // namespace
}  // namespace seabattle::test
