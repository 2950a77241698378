#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

TEST_CASE("grade gives the highest level beaten, and a copy of a level does not beat it") {
    Arena arena;
    const Json grades =
        arena
            .succeed({"grade", "hard", "easy", "--levels", "Easy, random", "--rules", "american", "--games",
                      "100", "--match-length", "4", "--seed", "s", "--json"})
            .json();
    CHECK(grades["levels"] == Json{"random", "easy"});
    CHECK(bot_named(grades, "hard")["beats"] == "easy");
    const Json copy = bot_named(grades, "easy");
    CHECK(copy["beats"] == "random");
    CHECK(copy["scores"]["random"]["games"] == 48);
    CHECK(copy["scores"]["easy"]["games"] == 100);
    CHECK(copy["scores"]["easy"]["low"] < 0.5);
    CHECK(copy["scores"]["easy"]["high"] > 0.5);
    check_refusal(arena.seabattle({"grade", "easy", "--levels", "hrad"}), "did you mean \"hard\"");
    check_refusal(arena.seabattle({"grade", "random", "--rules", "dice", "--levels", "easy"}), "cannot play");
    CHECK(arena.succeed({"grade", "random", "--rules", "dice", "--games", "2", "--json"}).json()["levels"] ==
          Json{"random", "expert"});
}

TEST_CASE("grade puts each bot on the scale of skill, whatever the levels and the rules", "[unsanitized]") {
    Arena arena;
    const auto graded = [&](const Words& options) {
        const Json grades =
            arena.succeed(Words{"grade", "pupil=seabattle-bot --skill 30", "--seed", "s", "--json"} + options)
                .json();
        const Json pupil = bot_named(grades, "pupil");
        INFO(pupil.dump());
        CHECK(pupil["skill_low"] <= 30);
        CHECK(pupil["skill_high"] >= 30);
        CHECK(pupil["skill_high"].get<double>() - pupil["skill_low"].get<double>() < 25);
        return grades;
    };
    CHECK(graded({"--levels", "easy,skill:10"})["levels"] == Json{"skill:10", "easy"});
    arena.write("seven.json",
                R"({"width": 7, "height": 7, "fleet": [{"name": "a", "length": 4, "count": 3}]})");
    const Json own = graded({"--levels", "minimal.py", "--rules", "seven.json", "--games", "100"});
    CHECK(own["levels"] == Json{"minimal"});
    CHECK(bot_named(own, "pupil")["scores"].size() == 1);
}

TEST_CASE("A level keeps the name that it is given, is ranked by what it is, and has points by its path") {
    Arena arena;
    const auto graded = [&](const Words& options) {
        return arena.succeed(Words{"grade", "hard", "--games", "120", "--seed", "s", "--json"} + options)
            .json();
    };
    const Json named = graded({"--levels", "Easy=skill:10,Bronze=random", "--points", "Easy=80,Bronze=50"});
    CHECK(named["levels"] == Json{"Bronze", "easy"});
    CHECK(named["bots"][0]["beats"] == "easy");
    CHECK(named["bots"][0]["points"] == 80);
    CHECK(graded({"--points", "./minimal.py=70", "--out", "out"})["bots"][0]["points"] == 70);
    CHECK(
        arena.succeed({"grade", "out", "--points", "minimal.py=60", "--json"}).json()["bots"][0]["points"] ==
        60);
    arena.write("easy.py", arena.read("minimal.py"));
    arena.succeed({"submit", "minimal.py", "--name", "jan"});
    CHECK(graded({"--levels", "jan@1,./easy.py,easy", "--points",
                  "jan@1=10,./easy.py=50,easy=80"})["bots"][0]["points"] >= 50);
    check_refusal(arena.seabattle({"grade", "hard", "--levels", "Easy=skill:10,easy"}),
                  "both named \"easy\"");
}

TEST_CASE("The gradebook lists the rejected, and keeps names as text") {
    Arena arena;
    arena.write("broken.py", "import no_such_module\n");
    CHECK(arena.seabattle({"submit", "broken.py", "--name", "Zoë"}).status == 1);
    const Json alone = arena.succeed({"grade", "Zoë", "--levels", "easy", "--json"}).json();
    CHECK_THAT(alone["bots"][0]["rejected"].get<std::string>(), Has("no_such_module"));

    submit(arena, "007");
    const Json grades = arena
                            .succeed(Words{"grade", "--submitted", "+1+1=python3 minimal.py", "broken.py",
                                           "--games", "2", "--out", "out", "--json"} +
                                     small_rules)
                            .json();
    CHECK(names_in(grades["bots"]) == Words{"+1+1", "007", "broken", "Zoë"});
    CHECK(grades["bots"][1]["rejected"].is_null());
    CHECK(grades["bots"][2]["rejected"].is_string());
    CHECK(grades["bots"][3]["scores"].empty());
    CHECK_THAT(arena.read("out/grades.csv"),
               Has("name,version,beats,easy_score,") && Has("\n'+1+1,") && Has("\nZoë,"));
    const Finished cells = arena.run({"python3", "-c", R"(import re, zipfile
book = zipfile.ZipFile("out/grades.xlsx")
texts = re.findall("<t[^>]*>(.*?)</t>", book.read("xl/sharedStrings.xml").decode())
sheet = book.read("xl/worksheets/sheet1.xml").decode()
print(*[texts[int(at)] for at in re.findall(r'r="A\d+"[^>]* t="s"><v>(\d+)', sheet)], "<f>" in sheet))"});
    CHECK(cells.out == "name +1+1 007 broken Zoë False\n");
    CHECK(arena.succeed({"resume", "out", "--json"}).json() == grades);
}

TEST_CASE("A level that is void is no longer a grade, and the last one must stay") {
    Arena arena;
    const Words grade{"grade",  "mine=hard", "--levels", "random,easy", "--games", "60",
                      "--seed", "s",         "--out",    "out",         "--json"};
    REQUIRE(arena.succeed(grade).json()["bots"][0]["beats"] == "easy");
    CHECK_THAT(arena.succeed({"withdraw", "out", "easy", "--void"}).err, Has("no longer a grade"));
    const Json after = Json::parse(arena.read("out/grades.json"));
    CHECK(after["levels"] == Json{"random"});
    CHECK(after["bots"][0]["beats"] == "random");
    check_refusal(arena.seabattle({"withdraw", "out", "random", "--void"}), "nobody would have a grade");
}

TEST_CASE("Too few games leave a grade undecided, until more are played") {
    Arena arena;
    const Words grade{"grade", "mine=hard", "--levels", "random", "--games", "40", "--seed", "s"};
    CHECK(arena.succeed(grade + Words{"--json"}).json()["bots"][0]["beats"] == "random");

    CHECK_THAT(arena.succeed(grade + Words{"--match-length", "20", "--out", "out"}).out,
               Has("1 grade is undecided") && Has("resume out --games 480") && !Has("none"));
    const Json open = Json::parse(arena.read("out/grades.json"));
    CHECK(open["bots"][0]["beats"] == "undecided");
    CHECK(open["bots"][0]["undecided"] == Json{"random"});
    CHECK_THAT(arena.read("out/grades.csv"), Has("\nmine,,undecided,"));

    const Json whole = arena.succeed({"resume", "out", "--games", "480", "--json"}).json();
    CHECK(whole["complete"] == true);
    CHECK(whole["bots"][0]["beats"] == "random");
    arena.succeed({"verify", "out"});
}

TEST_CASE("A student who is withdrawn and put back gets the grade that they would have had") {
    Arena arena;
    const Words grade{"grade", "ann=hard", "bob=medium", "--levels", "random", "--match-length",
                      "2",     "--seed",   "s",          "--json",   "--out"};
    const Json whole = arena.succeed(grade + Words{"whole"}).json();
    // As if it had been stopped before its first game, with its first round stored or not.
    for (const std::string rounds : {"json_extract(plan, '$.rounds')", "json('[]')"}) {
        fs::remove_all(arena.path("out"));
        arena.succeed(grade + Words{"out"});
        run_sql(arena, "out",
                "DELETE FROM games; DELETE FROM matches; UPDATE tally SET games = 0; UPDATE tournament SET "
                "plan = "
                "json_set(plan, '$.complete', json('false'), '$.rounds', " +
                    rounds + ")");
        arena.succeed({"withdraw", "out", "ann"});
        arena.succeed({"resume", "out"});
        CHECK_THAT(arena.succeed({"withdraw", "out", "ann", "--undo"}).out, Has("undecided"));
        CHECK(Json::parse(arena.read("out/grades.json"))["complete"] == false);
        CHECK(arena.succeed({"resume", "out", "--json"}).json() == whole);
    }
}

TEST_CASE("The counts of grades agree with their table, which tells a withdrawal from a rejection") {
    Arena arena;
    arena.succeed({"grade", "ann=easy", "bob=medium", "--levels", "random,easy", "--games", "60", "--seed",
                   "s", "--out", "out"});
    CHECK_THAT(arena.succeed({"withdraw", "out", "bob"}).out, Has("random or more") && !Has("rejected"));
    CHECK_THAT(arena.read("out/leaderboard.md"), Has("Grades of 2 bots: 1 beats random, 1 is left out."));
}

TEST_CASE("No stderr spoils the workbook") {
    Arena arena;
    arena.write("odd.py", R"(import sys
sys.exit("read \uffff \ufffe \x00 _x0041_ <&>"))");
    arena.seabattle({"submit", "odd.py"});
    arena.succeed({"grade", "--submitted", "--out", "out"});
    const Finished cells = arena.run({"python3", "-c", R"(import zipfile, xml.etree.ElementTree as xml
print(*xml.fromstring(zipfile.ZipFile("out/grades.xlsx").read("xl/sharedStrings.xml")).itertext()))"});
    CHECK_THAT(cells.out, Has(R"(read \uffff \ufffe \x00 _x005F_x0041_ <&>)"));
}

}  // namespace
}  // namespace seabattle::test
