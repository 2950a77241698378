#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

const Words league = Words{"--games", "8", "--match-length", "4", "--seed", "s", "--json"} + small_rules;

Json withdraw(Arena& arena, const Words& more) {
    return arena.succeed(Words{"withdraw", "out", "--json"} + more).json();
}

TEST_CASE("A withdrawn bot leaves the ranking, void games leave the figures, and undo restores both") {
    Arena arena;
    const Json whole = arena.succeed(Words{"run", "random", "easy", "hard", "--out", "out"} + league).json();
    const std::vector<Json> games = arena.games("out");
    const Json without = withdraw(arena, {"hard"});
    CHECK(without["bots"].size() == 2);
    CHECK(bot_named(without, "easy")["games"] == 16);
    CHECK(without["champion"] == without["bots"][0]["name"]);

    const Json voided = withdraw(arena, {"hard", "--void"});
    const Json never = arena.succeed(Words{"run", "random", "easy", "--out", "two"} + league).json();
    CHECK(voided["pairings"] == never["pairings"]);
    for (const char* figure : {"games", "wins", "elo", "accuracy", "placement"}) {
        CHECK(bot_named(voided, "easy")[figure] == bot_named(never, "easy")[figure]);
    }
    CHECK(voided["void_games"] == 16);
    CHECK(arena.games("out") == games);
    arena.succeed({"verify", "out"});

    CHECK(withdraw(arena, {"easy"})["bots"].size() == 1);
    check_refusal(arena.seabattle({"withdraw", "out", "random"}), "last bot");
    withdraw(arena, {"easy", "--undo"});
    CHECK(withdraw(arena, {"hard", "--undo"}) == whole);
}

TEST_CASE("A withdrawn bot's matches wait for it, and so does the seed") {
    Arena arena;
    arena.succeed(Words{"run", "random", "easy", "--out", "out"} + league);
    withdraw(arena, {"easy"});
    const Json without = arena.succeed({"resume", "out", "--add", "hard", "--json"}).json();
    CHECK(without["games"] == 16);
    CHECK(without["postponed_matches"] == 2);
    CHECK(without["seeds"].is_null());
    arena.succeed({"verify", "out"});
    CHECK(withdraw(arena, {"easy", "--undo"})["complete"] == false);
    arena.succeed({"verify", "out"});
    CHECK(arena.succeed({"resume", "out", "--json"}).json()["seed"] == "s");
    arena.succeed(Words{"run", "random", "easy", "hard", "--out", "whole"} + league);
    CHECK(arena.succeed({"report", "out", "--json"}).json()["pairings"] ==
          arena.succeed({"report", "whole", "--json"}).json()["pairings"]);
}

TEST_CASE("Of two versions the bare name means the latest, and a pruned one freezes no league") {
    Arena arena;
    submit(arena, "alice");
    arena.succeed(Words{"run", "alice", "easy", "--out", "out"} + league);
    submit(arena, "alice", " again");
    arena.succeed({"resume", "out", "--add", "alice"});
    CHECK(withdraw(arena, {"alice"})["withdrawn"][0]["version"] == 2);
    withdraw(arena, {"alice", "--undo"});
    arena.succeed({"bots", "remove", "alice"});
    arena.succeed({"bots", "prune"});
    CHECK(withdraw(arena, {"alice@1"})["withdrawn"][0]["version"] == 1);
    const Finished extended = arena.succeed({"resume", "out", "--add", "hard", "--json"});
    CHECK_THAT(extended.err, Has("go on without alice@2"));
    CHECK(bot_named(extended.json(), "hard")["games"] == 8);
    arena.succeed({"verify", "out"});
}

TEST_CASE("A bare name voids every version, and NAME@2 one") {
    Arena arena;
    const Words ladder = Words{"ladder", "out", "easy", "random", "--games", "20", "--json"} + small_rules;
    submit(arena, "Zoë");
    arena.succeed(ladder);
    submit(arena, "Zoë", " again");
    arena.succeed(ladder);
    const auto games_of = [&](const std::string& name) {
        return std::ssize(lines_of(arena.succeed({"export", "out", "--bot", name}).out));
    };
    CHECK(withdraw(arena, {"Zoë@2", "--void"})["void_games"] == games_of("Zoë@2"));
    CHECK(withdraw(arena, {"Zoe\u0308", "--void"})["void_games"] == games_of("Zoë@1") + games_of("Zoë@2"));
    CHECK(withdraw(arena, {"Zoë", "--undo"})["void_games"] == 0);

    withdraw(arena, {"Zoë@1", "--void"});
    withdraw(arena, {"Zoë"});
    CHECK(withdraw(arena, {"Zoë", "--undo"})["void_games"] == games_of("Zoë@1"));
}

TEST_CASE("A name plays the same games in any normal form, wherever it is written") {
    Arena arena;
    arena.write("config.json", "{\"bots\": [{\"name\": \" Zoe\u0308 \", \"run\": \"python3 minimal.py\"}]}");
    arena.succeed(Words{"run", "Zoë=python3 minimal.py", "easy", "--out", "composed"} + league);
    arena.succeed(Words{"run", "Zoe\u0308=python3 minimal.py", "easy", "--out", "typed"} + league);
    arena.succeed(Words{"run", "--config", "config.json", "easy", "--out", "config"} + league);
    CHECK(arena.games("typed") == arena.games("composed"));
    CHECK(arena.games("config") == arena.games("composed"));
}

TEST_CASE("A bot whose files come back plays what it missed") {
    Arena arena;
    arena.succeed(Words{"run", "minimal.py", "easy", "--out", "out"} + league);
    fs::rename(arena.path("minimal.py"), arena.path("aside"));
    CHECK(arena.succeed({"resume", "out", "--add", "hard", "--json"}).json()["absent"] == Json{"minimal"});
    fs::rename(arena.path("aside"), arena.path("minimal.py"));
    CHECK(arena.succeed({"resume", "out", "--json"}).json()["games"] == 24);
}

TEST_CASE("withdraw says what it cannot do") {
    Arena arena;
    arena.succeed(Words{"run", "random", "easy", "--out", "out"} + league);
    arena.succeed(Words{"run", "random", "easy", "--shard", "0/2", "--out", "shard"} + league);
    check_refusal(arena.seabattle({"withdraw", "out", "esy"}), "did you mean \"easy\"");
    check_refusal(arena.seabattle({"withdraw", "out", "easy", "--void", "--undo"}), "does not go with");
    check_refusal(arena.seabattle({"withdraw", "shard", "easy"}), "merge the shards");
}

}  // namespace
}  // namespace seabattle::test
