#include <csignal>

#include "tests/end_to_end/arena.hpp"

namespace seabattle::test {
namespace {

const Words knobs{"tune",    "python3 -S knobs.py {a} {b} {n}",
                  "--param", "a=0:1:0.2",
                  "--param", "b=-2.0:2:1.5",
                  "--param", "n=1:9:2",
                  "--seed",  "s",
                  "--json"};

void write_board(const Arena& arena) {
    arena.write(
        "board.json",
        R"({"width": 6, "height": 6, "fleet": [{"name": "a", "length": 3}, {"name": "b", "length": 2, "count": 2}]})");
}

TEST_CASE("tune recovers at least 80% of a known gain in 10,000 games", "[unsanitized]") {
    Arena arena;
    write_board(arena);
    const Json tuned = arena.succeed(knobs + Words{"--rules", "board.json"}).json();
    INFO(tuned.dump());
    CHECK(tuned["games"] == 10'000);
    CHECK(tuned["best"]["n"].is_number_integer());
    const Json& best = tuned["best"];
    const Json bench =
        arena
            .succeed({"bench", "start=python3 knobs.py 0.2 1.5 2", "optimum=python3 knobs.py 0.7 -1 6",
                      "best=python3 knobs.py " + best["a"].dump() + " " + best["b"].dump() + " " +
                          best["n"].dump(),
                      "--rules", "board.json", "--games", "3000", "--seed", "other", "--json"})
            .json();
    const auto gain_of = [&](const char* name) {
        return bot_named(bench, "start")["mean_shots"].get<double>() -
               bot_named(bench, name)["mean_shots"].get<double>();
    };
    CHECK(gain_of("best") >= 0.8 * gain_of("optimum"));
    CHECK(tuned["gain_low"] > 0);
    CHECK(tuned["gain"] == Approx(gain_of("best")).margin(0.7));
}

TEST_CASE("A tuning is the same at any jobs and lanes, and across a kill") {
    Arena arena;
    write_board(arena);
    const Words tune = knobs + Words{"--rules", "board.json", "--games", "240", "--match-length", "4"};
    const Json whole = arena.succeed(tune + Words{"--jobs", "1", "--lanes", "off"}).json();
    Running running = arena.start(Arena::arena(tune + Words{"--jobs", "3", "--out", "cut"}));
    REQUIRE(eventually([&] {
        return arena.has("cut/tune.json") && Json::parse(arena.read("cut/tune.json"))["search"]["step"] > 2;
    }));
    running.signal(SIGKILL);
    running.wait();
    CHECK(
        arena.succeed(GENERATE_COPY(tune + Words{"--out", "cut"}, Words{"resume", "cut", "--json"})).json() ==
        whole);
    check_refusal(arena.seabattle(tune + Words{"--out", "cut", "--hiding"}),
                  "holds a tuning with another bot or other options");
    CHECK_THAT(arena.seabattle({"run", "--out", "cut"}).err, Has("already holds a tune.json"));
}

TEST_CASE("Parameters reach a folder or a submitted bot through its env, for any aim") {
    Arena arena;
    write_board(arena);
    arena.write("mine/bot.py", arena.read("knobs.py"));
    arena.write("mine/bot.json", R"({"run": "python3 -S bot.py", "env": {"A": "0.1", "B": "-1", "N": "6"}})");
    arena.succeed({"submit", "mine", "--name", "kept"});
    const Words options{"--param", "A=0:1", "--param", "N=5:7", "--rules", "board.json",
                        "--games", "24",    "--seed",  "s",     "--json"};
    for (const auto& [aim, words] : std::map<std::string, Words>{{"shots", {"./mine"}},
                                                                 {"score", {"kept", "--against", "easy"}},
                                                                 {"hiding", {"./mine", "--hiding"}}}) {
        const Finished finished = arena.seabattle(Words{"tune"} + words + options);
        const Json tuned = finished.json();
        CHECK(tuned["aim"] == aim);
        CHECK(tuned["start"] == Json{{"A", 0.1}, {"N", 6}});
        CHECK(tuned["forfeits"] == 0);
        // Its fleets do not depend on them, and both are tried on the same games.
        CHECK(finished.status == (aim == "hiding" ? 1 : 0));
        CHECK((aim != "hiding" || tuned["idle"] == Json{"A", "N"}));
        CHECK_THAT(finished.err, Has("A (real, from 0 to 1") && Has("N (whole, from 5 to 7"));
    }
}

TEST_CASE("tune refuses what it cannot do, and says why") {
    Arena arena;
    const auto refusal = [&](const Words& words) {
        const Finished finished = arena.seabattle(Words{"tune"} + words);
        CHECK(finished.status == 2);
        return finished.err;
    };
    const std::string bot = "python3 knobs.py {a} 0 1";
    CHECK_THAT(refusal({bot}), Has("--param must be given"));
    CHECK_THAT(refusal({bot, "--param", "a=1"}), Has("must be NAME=LOW:HIGH"));
    CHECK_THAT(refusal({bot, "--param", "a=0:nan"}), Has("must be NAME=LOW:HIGH"));
    CHECK_THAT(refusal({bot, "--param", "a=2:1"}), Has("LOW below HIGH"));
    CHECK_THAT(refusal({bot, "--param", "a=0:1:3"}), Has("START from LOW to HIGH"));
    CHECK_THAT(refusal({bot, "--param", "a=0:1", "--param", "a=0:2"}), Has("names a twice"));
    CHECK_THAT(refusal({bot, "--param", "b=0:1"}), Has("has {a}, and no --param a="));
    CHECK_THAT(refusal({bot, "--param", "a=0:1", "--games", "5"}), Has("--games must be at least 12"));
    CHECK_THAT(refusal({bot, "--param", "a=0:1", "--rules", "carriers-mines"}), Has("--against BOT"));
    CHECK_THAT(refusal({"python3 knobs.py 0 0 {n}", "--param", "n=0.0:9"}),
               Has("cannot play with n=4.5") && Has("ValueError"));
    CHECK_THAT(refusal({"exits.py", "--param", "a=0:9", "--games", "100"}), Has("has forfeited every game"));
}

TEST_CASE("A tuning stored in format 1 goes on, unless its bot has changed") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/format-4"), arena.path(), fs::copy_options::recursive);
    const std::string code = arena.read("stored.py");
    arena.write("stored.py", code + "\n");
    CHECK_THAT(arena.seabattle({"resume", "tuning"}).err, Has("have changed since"));
    arena.write("stored.py", code);
    const Json tuned = arena.succeed({"resume", "tuning", "--json"}).json();
    CHECK(tuned["complete"] == true);
    CHECK(tuned["games"] == 40);
    arena.write("tuning/tune.json", R"({"format": 2})");
    check_refusal(arena.seabattle({"resume", "tuning"}), "use a newer version");
    arena.write("tuning/tune.json", R"({"format": 1})");
    check_refusal(arena.seabattle({"resume", "tuning"}), "is damaged");
}

}  // namespace
}  // namespace seabattle::test
