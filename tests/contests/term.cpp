// Runs the commands of docs/guide/run-a-class.md, as they stand there, on a made-up class, and holds those of
// docs/guide/hold-a-contest.md against the help text.
#include <regex>

#include "tests/contests/contest.hpp"
#include "tests/support/pages.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("The page on contests uses only commands and options that exist") {
    Arena arena;
    const std::regex option(" --[a-z-]+");
    const Words blocks = commands_of("docs/guide/hold-a-contest.md");
    REQUIRE_FALSE(blocks.empty());
    for (const std::string& block : blocks) {
        for (const std::string& line : lines_of(block)) {
            std::smatch command;
            REQUIRE(std::regex_search(line, command, std::regex("^seabattle ([a-z]+)")));
            const std::string help = arena.succeed({command[1], "--help"}).out;
            for (std::sregex_iterator used(line.begin(), line.end(), option), end; used != end; ++used) {
                CHECK_THAT(help, Has(used->str() + " "));
            }
        }
    }
}

TEST_CASE("The page for teachers takes a class through a term", "[unsanitized]") {
    Arena arena;
    arena.env["PATH"] = program_path("seabattle").parent_path().string() + ":" + arena.env["PATH"];
    const auto hand_in = [&](const std::string& file) {
        arena.write(file, "# " + file + "\n" + arena.read("minimal.py"));
    };
    for (const std::string student : {"oneilann_4001", "catcopy_4002", "reedsam_4003", "reedsam_4004"}) {
        hand_in("download/" + student + "_90001_bot.py");
    }
    arena.write("download/weili_4005_90005_bot.py", "def broken(:\n");
    arena.write("download/mosscy_4006_link.html", "");
    // Ann's second bot is a good one.
    arena.write("week-2/oneilann_LATE_4001_90011_bot.json", R"({"run": "./level hard"})");
    fs::copy_file(program_path("seabattle-bot"), arena.path("week-2/oneilann_LATE_4001_90012_level"));
    const auto gradebook = [](const std::string& of_ann, const std::string& of_others) {
        std::string sheet =
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (76),Battleship (77)\n    Points "
            "Possible,,,,,10,100\n";
        for (int id = 4001; const std::string name : {"O'Neil, Ann", "Cat, Copy", "Reed, Sam", "Reed, Sam",
                                                      "Wei, Li", "Moss, Cy", "Holt, Di"}) {
            sheet += '"' + name + "\"," + std::to_string(id) + ",,,A,7," + (id == 4001 ? of_ann : of_others) +
                     "\n";
            ++id;
        }
        return sheet;
    };
    arena.write("gradebook.csv", gradebook("", ""));
    hand_in("Li Wei/bot.py");
    arena.write("Li Wei/Makefile",
                "fast:\n\t(echo '#!/usr/bin/env python3'; cat bot.py) > bot && chmod +x bot\n");
    for (const std::string folder : {"download", "week-2", "Li Wei"}) {
        REQUIRE(arena.run({"python3", "-m", "zipfile", "-c", folder + ".zip", folder}).status == 0);
    }

    const Words blocks = commands_of("docs/guide/run-a-class.md");
    for (const std::string& block : blocks) {
        const Finished finished = arena.run({"bash", "-euc", block});
        INFO(block << finished.out << finished.err);
        // The first download has two hand-ins that are refused.
        REQUIRE(finished.status == (block == blocks.front() ? 1 : 0));
    }

    const Json ladder = Json::parse(arena.read("results/ladder/leaderboard.json"));
    CHECK(ladder["bots"].size() == 6);
    CHECK(bot_named(ladder, "Ann-O-Neil")["version"] == 2);
    CHECK(names_in(ladder["withdrawn"]) == Words{"Copy-Cat"});
    CHECK_THAT(arena.read("site/standings.html"),
               Has("Battleship, week 2") && !Has("Li-Wei") &&
                   Has(bot_named({{"bots", arena.succeed({"roster", "--json"}).json()["roster"]}},
                                 "Li-Wei")["nickname"]));
    CHECK_THAT(arena.read("feedback/Ann-O-Neil.html"), Has("Ann-O-Neil@2 is ranked"));
    CHECK_THAT(arena.read("site/final.html"),
               Has("wins the final") && Has("Third place") && !Has("Ann-O-Neil"));
    CHECK_THAT(arena.read("results/final/leaderboard.csv"), Has("Ann-O-Neil") && !Has("Copy-Cat"));
    const Json grades = Json::parse(arena.read("results/grades/grades.json"));
    CHECK(grades["bots"].size() == 7);
    CHECK(bot_named(grades, "Li-Wei")["scores"]["hard"]["high"] < 0.5);
    CHECK(bot_named(grades, "Copy-Cat")["rejected"].is_string());
    CHECK(bot_named(grades, "Cy-Moss")["rejected"].is_string());
    CHECK(arena.read("results/grades/filled.csv") == gradebook("80", "0"));
    CHECK(arena.has("results/grades/grades.xlsx"));
    for (const std::string folder : {"ladder", "final", "grades"}) {
        arena.succeed({"verify", "results/" + folder});
    }
}

}  // namespace
}  // namespace seabattle::test
