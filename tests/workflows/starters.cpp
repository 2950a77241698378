#include "protocol/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

Json standing_of(const Json& leaderboard, const std::string& name) {
    for (const Json& bot : leaderboard["bots"]) {
        if (bot["name"] == name) {
            return bot;
        }
    }
    throw std::runtime_error("no bot " + name);
}

TEST_CASE("each starter builds, passes the check, finishes its ships and plays every kind of rule set") {
    const std::string language = GENERATE("python", "javascript", "cpp", "java", "numpy");
    INFO(language);
    Workspace work;
    work.succeed({"new", language, "mine"});
    const Json submitted = work.succeed({"submit", "mine", "--name", "kept", "--json"}).json();
    CHECK(submitted["lanes"] > 1);
    CHECK(submitted["warnings"].empty());

    const auto play = [&](const std::string& rules, const std::string& games, const std::string& out,
                          const std::string& lanes = "4") {
        Json bot = standing_of(
            work.succeed({"run", "kept", "random", "--rules", rules, "--games", games, "--match-length", "2",
                          "--lanes", lanes, "--seed", "1", "--move-ms", "10000", "--out", out, "--json"})
                .json(),
            "kept");
        INFO(rules);
        CHECK(bot["forfeits"].empty());
        return bot;
    };
    // Random fire needs 75 shots on classic and 95 on american; finishing each ship makes both about 60.
    const auto shots_to_win = [&](const std::string& rules) {
        play(rules, "20", rules);
        double shots = 0;
        double wins = 0;
        for (const Json& game : work.games(rules)) {
            const int seat = game["bots"][0] == "kept" ? 0 : 1;
            if (game["winner"] == seat) {
                ++wins;
                shots += std::ranges::count_if(game["moves"],
                                               [&](const Json& move) { return move["by"] == seat; });
            }
        }
        return shots / wins;
    };
    CHECK(shots_to_win("classic") < 65);
    CHECK(shots_to_win("american") < 72);
    play("carriers-mines", "4", "mines");
    play("carriers-mines", "4", "again", "off");
    CHECK(work.games("mines") == work.games("again"));
    CHECK_THAT(Json(work.games("mines")).dump(), Has(R"({"by":0,"sacrifice")"));

    // Salvos so large that they must take the cells beside sunk ships, and names that need escapes.
    work.write("tight.json",
               R"({"width": 7, "height": 3, "turn": "simultaneous", "shots": 6, "hit_report": "ship",
        "fleet": [{"name": "лодка \"A\\1\"", "length": 1, "count": 4}]})");
    play("tight.json", "6", "tight");

    const Finished declined = work.seabattle({"run", "kept", "random", "--rules", "dice"});
    CHECK(declined.status == 2);
    CHECK_THAT(declined.err, Has("plays only Battleship"));
}

TEST_CASE("a starter's README has three commands, and they work") {
    Workspace work;
    const std::string folder = "Аня's bot";
    work.succeed({"new", "Python", folder});
    work.env["PATH"] = program_path("seabattle").parent_path().string() + ":" + work.env["PATH"];
    int commands = 0;
    for (std::string line : lines_of(work.read(folder + "/README.md"))) {
        if (line.starts_with("seabattle ")) {
            if (line.starts_with("seabattle run ")) {
                line.insert(line.find(" easy"), " --games 2");
            }
            const Finished finished = work.run({"sh", "-c", line});
            INFO(line << '\n' << finished.err);
            CHECK(finished.status == 0);
            ++commands;
        }
    }
    CHECK(commands == 3);
    CHECK_THAT(work.succeed({"bots"}).out, Has("Аня-s-bot"));
}

TEST_CASE("new never overwrites, and explains a wrong language") {
    Workspace work;
    work.write("taken/bot.py", "my work");
    for (const char* path : {"taken", "taken/bot.py", "taken/bot.py/below", ""}) {
        CHECK(work.seabattle({"new", "python", path}).status == 2);
    }
    CHECK(work.read("taken/bot.py") == "my work");
    CHECK(!fs::exists(work.path("taken/bot.json")));

    const Finished wrong = work.seabattle({"new", "pyhton", "mine"});
    CHECK(wrong.status == 2);
    CHECK_THAT(wrong.err, Has("did you mean \"python\""));
    CHECK(!fs::exists(work.path("mine")));

    fs::create_directory(work.path("empty"));
    work.succeed({"new", "c++", "empty"});
    CHECK(work.read("empty/bot.cpp") == read_file(source_path("bots/starters/cpp/bot.cpp")));
}

}  // namespace
}  // namespace seabattle::test
