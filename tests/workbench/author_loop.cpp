// What spares an author glue: a field to compare against, copies, one config file, and advice that is true.
#include <csignal>

#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

/// A folder whose bot needs a module beside it and a file above it, and fires backward if REVERSE is high.
void write_project(const Arena& arena) {
    std::string source = arena.read("minimal.py");
    source.insert(source.find("        reply = {\"shots\""),
                  "        cells = cells[::-1] if helper.REVERSE else cells\n");
    arena.write("work/mine/bot.py", "import helper\n" + source);
    arena.write("work/mine/helper.py",
                "import os\nopen(os.path.dirname(os.path.abspath(__file__)) + '/../weights.txt')\n"
                "REVERSE = int(os.environ.get('REVERSE', 0)) > 5\n");
    arena.write("work/mine/bot.json", "{\n  // Mine.\n  \"run\": \"python3 bot.py\"\n}\n");
    arena.write("work/weights.txt", "1");
    arena.write("work/diary.txt", "private");
}

TEST_CASE("compare --against plays both on the same seeds") {
    Arena arena;
    const Json same =
        arena
            .succeed(Words{"compare", "a=seabattle-bot easy", "b=seabattle-bot easy", "--against",
                           "random, hard", "--games", "170", "--out", "same", "--json"} +
                     small_rules)
            .json();
    CHECK(same["games"] == 160);
    CHECK(names_in(same["against"]) == Words{"random", "hard"});
    CHECK(same["against"][1]["difference"] == 0);
    CHECK(same["against"][1]["difference_high"] == 0);
    CHECK(arena.succeed({"resume", "same", "--games", "240", "--json"}).json()["games"] == 240);
    arena.succeed({"verify", "same"});

    const Json better =
        arena.succeed({"compare", "hard", "easy", "--against", "medium,easy", "--seed", "s", "--json"})
            .json();
    CHECK(better["verdict"] == "H1");
    CHECK(better["against"][0]["difference_low"] > 0);
    CHECK_THAT(arena.seabattle({"compare", "hard", "easy", "--against", "medium,hrad"}).err,
               Has("did you mean \"hard\""));
    CHECK_THAT(arena.seabattle({"compare", "hard", "easy", "--against", "medium", "--games", "30"}).err,
               Has("at least 40"));
}

TEST_CASE("Two matches that happen to agree do not make a difference certain") {
    Arena arena;
    const Json against = arena
                             .succeed({"compare", "hard", "medium", "--against", "easy,skill:50", "--games",
                                       "160", "--seed", "5", "--json"})
                             .json()["against"][1];
    CHECK(against["difference_high"].get<double>() - against["difference_low"].get<double>() > 0.25);
}

TEST_CASE("A comparison with no verdict says why, and how to go on") {
    Arena arena;
    const Finished finished =
        arena.succeed({"compare", "hard", "easy", "--games", "100", "--seed", "s", "--out", "out"});
    CHECK_THAT(finished.out, Has("No verdict") && Has("needs 20 matches, and has 5") && !Has("For enough"));
    CHECK_THAT(finished.err, Has("seabattle resume out --games 1600"));
    CHECK(arena.succeed({"resume", "out", "--games", "1600", "--json"}).json()["verdict"] == "H1");
}

TEST_CASE("A file or a folder plays from a copy, and resumes from it") {
    Arena arena;
    write_project(arena);
    const std::string bot = GENERATE("work/mine", "work/mine/bot.py");
    arena.succeed(Words{"compare", bot, "random", "--games", "4", "--out", "compared"} + small_rules);
    Running tuning = arena.start(Arena::arena(
        Words{"tune", bot, "--param", "REVERSE=0:9", "--games", "60", "--jobs", "1", "--out", "tuned"} +
        small_rules));
    REQUIRE(eventually([&] { return arena.has("tuned/tune.json"); }));
    tuning.signal(SIGINT);
    CHECK(tuning.wait().status == 130);
    fs::remove_all(arena.path("work/mine"));
    fs::rename(arena.path("compared"), arena.path("renamed"));

    CHECK(arena.succeed({"resume", "renamed", "--games", "8", "--json"}).json()["forfeits"].front() == 0);
    const Json tuned = arena.succeed({"resume", "tuned", "--json"}).json();
    CHECK(tuned["complete"] == true);
    CHECK(tuned["forfeits"] == 0);
    CHECK(arena.run({"find", "renamed", "-name", "diary.txt"}).out.empty());
}

TEST_CASE("tune lists what is idle, takes a field, and applies its result") {
    Arena arena;
    write_project(arena);
    const Words order =
        Words{"tune", "work/mine", "--param", "UNREAD=1:9:2", "--games", "40", "--seed", "s", "--json"} +
        small_rules;
    const Finished idle = arena.seabattle(order);
    CHECK(idle.status == 1);
    CHECK(idle.json()["idle"] == Json{"UNREAD"});
    CHECK(idle.json()["games"] == 0);

    const Json tuned =
        arena.succeed(order + Words{"--param", "REVERSE=0:9", "--against", "random,easy", "--apply"}).json();
    CHECK(tuned["idle"] == Json{"UNREAD"});
    CHECK(tuned["best"]["UNREAD"] == 2);
    CHECK(tuned["effects"]["REVERSE"]["games_changed"] > 0);
    CHECK_THAT(
        arena.read("work/mine/bot.json"),
        Has("// Mine.") && Has("\"REVERSE\": \"" + tuned["best"]["REVERSE"].dump() + "\"") && !Has("UNREAD"));
    arena.succeed(Words{"check", "work/mine"} + small_rules);
    const Words alike_at_both_ends{"tune",     "knobs.py", "--param", "A=0.0:1.4", "--param",
                                   "B=-3.0:1", "--param",  "N=2:10",  "--games",   "40",
                                   "--seed",   "s",        "--json"};
    CHECK(arena.succeed(alike_at_both_ends).json()["idle"].empty());
    check_refusal(arena.seabattle({"tune", "minimal.py", "--param", "A=0:9", "--apply"}), "must be a folder");
}

TEST_CASE("A tuning that was to be applied says how to go on, and fills a placeholder but no comment") {
    Arena arena;
    write_project(arena);
    arena.write("work/mine/bot.json", "{\"run\": \"python3 bot.py {REVERSE}\"} // Tune {REVERSE}.\n");
    Running tuning =
        arena.start(Arena::arena(Words{"tune", "work/mine", "--param", "REVERSE=0:9", "--games", "60",
                                       "--seed", "s", "--jobs", "1", "--out", "tuned", "--apply"} +
                                 small_rules));
    REQUIRE(eventually([&] { return arena.has("tuned/tune.json"); }));
    tuning.signal(SIGINT);
    CHECK_THAT(tuning.wait().err, Has("seabattle resume tuned --apply"));
    const Finished applied = arena.succeed({"resume", "tuned", "--apply", "--json"});
    CHECK_THAT(applied.err, Has("no longer has {REVERSE}"));
    CHECK_THAT(arena.read("work/mine/bot.json"),
               Has("bot.py " + applied.json()["best"]["REVERSE"].dump()) && Has("// Tune {REVERSE}."));
}

TEST_CASE("One config file serves each command with what is its own") {
    Arena arena;
    arena.write(
        "seabattle.json",
        R"({"rules": "small.json", "against": "easy,random", "run": {"games": 6}, "compare": {"precision": 900}})");
    CHECK(arena.succeed({"run", "easy", "random", "--json"}).json()["games"] == 6);
    arena.succeed({"check", "minimal.py"});
    arena.succeed({"bench", "easy", "--games", "2"});
    CHECK_THAT(arena.seabattle({"bench", "easy", "--hiding"}).err, Has("must name one bot"));
    CHECK(arena.succeed({"compare", "hard", "easy", "--sprt", "0,20", "--games", "80", "--json"})
              .json()["against"]
              .size() == 2);

    arena.write("else, where/rival.py", arena.read("minimal.py"));
    arena.write("else, where/options.json",
                R"({"rules": "../small.json", "against": "rival.py, random", "games": 80})");
    const Json compared =
        arena.succeed({"compare", "hard", "easy", "--config", "else, where/options.json", "--json"}).json();
    CHECK(names_in(compared["against"]) == Words{"rival", "random"});
}

TEST_CASE("seabattle.json is read by every command of the loop, but cannot open the sandbox") {
    Arena arena;
    arena.write("seabattle.json",
                R"({"rules": "small.json", "games": 4, "anchor": "easy", "bench": {"games": 6}})");
    const Finished bench = arena.succeed({"bench", "easy", "--json"});
    CHECK_THAT(bench.err, Has("note: read seabattle.json"));
    CHECK(bench.json()["rules"] == "small");
    CHECK(bench.json()["bots"][0]["games"] == 6);
    CHECK(arena.succeed({"check", "minimal.py", "--json"}).json()["games"] == 4);
    CHECK(arena.succeed({"compare", "easy", "random", "--games", "2", "--json"}).json()["games"] == 2);
    CHECK(arena.succeed({"bench", "easy", "--config", "none", "--games", "2", "--json"}).json()["rules"] ==
          "classic");

    for (const char* untrusted : {R"({"sandbox": "off"})", R"({"submit": {"name": "rival"}})"}) {
        arena.write("seabattle.json", untrusted);
        check_refusal(arena.seabattle({"submit", "minimal.py"}), "--config seabattle.json");
    }
    arena.write("seabattle.json", R"({"ruels": "american"})");
    check_refusal(arena.seabattle({"check", "minimal.py"}), "did you mean \"rules\"");
}

TEST_CASE("bench takes a bot as its placer, and review names the firing around sunk ships") {
    Arena arena;
    std::string source = arena.read("minimal.py");
    source.insert(source.find("        reply = {\"shots\""),
                  "        hits = [(x, y) for y, row in rows for x, c in enumerate(row) if c == 'x']\n"
                  "        cells.sort(key=lambda c: (all(abs(c[0] - x) + abs(c[1] - y) > 1 for x, y in "
                  "hits), sum(c) % 3))\n");
    arena.write("clinging.py", source);
    const Words order{"bench",   "clinging.py", "twin=python3 clinging.py",
                      "--rules", "american",    "--fleets",
                      "medium",  "--games",     "4",
                      "--seed",  "s",           "--out",
                      "kept",    "--json"};
    const Json bench = arena.succeed(order).json();
    CHECK(bench["fleets"] == "medium");
    CHECK(bench["differences"][0]["mean"] == 0);
    CHECK_THAT(arena.seabattle(order).err, Has("holds a bench already"));
    check_refusal(arena.seabattle({"resume", "kept"}), "holds a bench");
    arena.write("witness.py", "open('" + arena.path("started").string() + "', 'w')\n" + source);
    CHECK_THAT(arena.seabattle({"bench", "witness.py", "--out", "kept"}).err, Has("holds a bench already"));
    CHECK_FALSE(arena.has("started"));
    CHECK_THAT(arena.succeed({"review", "kept", "--bot", "clinging", "--games", "2"}).out,
               Has("Mend first: firing around sunk ships") && Has("  #") && Has("Sunk: ") && Has("Afloat: "));
    CHECK(arena.succeed({"review", "kept", "7", "--json"}).json()["bots"] == Json{"twin", "medium"});

    fs::copy(source_path("tests/fixtures/bench-1"), arena.path("old"));
    CHECK(arena.succeed({"review", "old", "--bot", "easy", "--json"}).json()["games"] == 2);
    arena.write("old/bench.jsonl", "{\"format\": 2}\n");
    check_refusal(arena.seabattle({"review", "old", "0"}), "newer");
}

TEST_CASE("An exported position shows its sinkings and its outcome, and its estimate is near the count") {
    Arena arena;
    arena.succeed(
        {"run", "hard", "random", "--rules", "american", "--games", "1", "--seed", "s", "--out", "out"});
    const std::string stream = arena.succeed({"export", "out", "--format", "positions", "--bot", "hard"}).out;
    const Words exact = lines_of(arena.succeed({"analyze", "--lines"}, stream).out);
    const Words estimated = lines_of(arena.succeed({"analyze", "--lines", "--estimate"}, stream).out);
    REQUIRE(estimated.size() == lines_of(stream).size());
    const Json last = Json::parse(lines_of(stream).back());
    CHECK(last["outcome"] == "win");
    CHECK(last["sunk"].size() == 4);
    CHECK(last["afloat"].size() == 1);
    CHECK_THAT(last["board"].dump(), !Has("#"));
    CHECK(std::ranges::count(last["sunk_board"].dump(), '#') >= 12);
    CHECK(Json::parse(estimated.front())["exact"] == false);
    double worst = 0;
    for (std::size_t line = 0; line < exact.size(); ++line) {
        const Json counted = Json::parse(exact[line])["probability"].flatten();
        const Json guessed = Json::parse(estimated[line])["probability"].flatten();
        for (const auto& [cell, chance] : counted.items()) {
            worst = std::max(worst, std::abs(chance.get<double>() - guessed[cell].get<double>()));
        }
    }
    CHECK(worst < 0.06);
}

}  // namespace
}  // namespace seabattle::test
