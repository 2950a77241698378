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

TEST_CASE("Games against a level that is void count for no grade") {
    Arena arena;
    const Json before = arena
                            .succeed({"grade", "mine=hard", "other=hard", "--levels", "random", "--games",
                                      "60", "--match-length", "2", "--seed", "s", "--out", "out", "--json"})
                            .json();
    REQUIRE(before["bots"][0]["beats"] == "random");
    arena.succeed({"withdraw", "out", "random", "--void"});
    CHECK(Json::parse(arena.read("out/grades.json"))["bots"][0]["beats"].is_null());
}

}  // namespace
}  // namespace seabattle::test
