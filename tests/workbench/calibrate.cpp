#include <csignal>

#include "tests/contests/contest.hpp"

namespace seabattle::test {
namespace {

const Words knob{"calibrate", "seabattle-bot --skill {skill}", "--param", "skill=0:40", "--seed", "s"};

TEST_CASE("calibrate finds levels and a match, draws them, and goes on after an interruption",
          "[unsanitized]") {
    Arena arena;
    const Words order = knob + Words{"--levels",       "3", "--match", "skill:20", "--games", "1200",
                                     "--match-length", "4", "--json"};
    const Json whole = arena.succeed(order + Words{"--out", "whole"}).json();
    CHECK(whole["games"] == 1200);
    CHECK(whole["effect"] == "stronger");
    const Json& levels = whole["levels"];
    REQUIRE(levels.size() == 3);
    CHECK(levels[0]["value"] == 0);
    CHECK(levels[0]["score"].is_null());
    CHECK(levels[2]["value"] == 40);
    CHECK(levels[2]["score"] > 0.6);
    CHECK(levels[2]["elo"] > levels[1]["elo"]);
    for (const Json& middle : {levels[1], whole["match"]}) {
        CHECK(middle["value"].is_number_integer());
        CHECK(middle["value_low"] <= middle["value"]);
        CHECK(middle["value_high"] >= middle["value"]);
        CHECK(std::abs(middle["value"].get<int>() - 20) <= 8);
    }
    CHECK_THAT(arena.read("whole/calibration.html"), Has("<svg") && Has(">random<"));

    Running broken_off = arena.start(Arena::arena(order + Words{"--out", "parts", "--jobs", "1"}));
    REQUIRE(eventually([&] {
        return arena.has("parts/calibration.json") &&
               Json::parse(arena.read("parts/calibration.json"))["rounds_ended"] > 0;
    }));
    broken_off.signal(SIGINT);
    CHECK(broken_off.wait().json()["complete"] == false);
    CHECK(arena.succeed({"resume", "parts", "--json"}).json() == whole);
}

TEST_CASE("calibrate says that a knob which the bot never reads does nothing") {
    Arena arena;
    const Finished idle = arena.succeed(Words{"calibrate", "seabattle-bot easy", "--param", "depth=1:9",
                                              "--levels", "4", "--games", "400", "--seed", "s"} +
                                        small_rules);
    CHECK_THAT(idle.out, Has("The knob does nothing") && !Has("Each level"));
}

TEST_CASE("calibrate makes no level of a setting that crashes, and counts the forfeits of one that may") {
    Arena arena;
    const auto calibrate_with = [&](const std::string& fault) {
        arena.write("bot.py", "import os\n" + arena.read("minimal.py") + "    assert not (" + fault + ")\n");
        return arena.seabattle(
            Words{"calibrate", "bot.py", "--param", "k=0:8", "--games", "100", "--seed", "s", "--json"} +
            small_rules);
    };
    const Finished broken = calibrate_with("message['type'] == 'place' and os.environ['k'] == '8'");
    CHECK(broken.status == 2);
    CHECK_THAT(broken.err, Has("AssertionError") && Has("forfeits whole matches with k=8"));
    const fs::path stopped = entries_of(arena.path("results")).front();
    const std::string before = read_file(stopped / "calibration.json");
    CHECK_THAT(arena.seabattle({"resume", stopped}).err, Has("forfeits whole matches with k=8"));
    CHECK(read_file(stopped / "calibration.json") == before);
    const Json flaky = calibrate_with("message['type'] == 'place' and message['game'] == 1").json();
    CHECK(flaky["forfeits"] == 50);
    CHECK_THAT(flaky["findings"][0], Has("forfeited 50 of 100 games"));
}

TEST_CASE("calibrate refuses a wrong order before it plays") {
    Arena arena;
    check_refusal(arena.seabattle({"calibrate", "seabattle-bot easy"}), "--param must be given once");
    check_refusal(arena.seabattle(knob + Words{"--param", "depth=1:5"}), "--param must be given once");
    check_refusal(arena.seabattle(knob + Words{"--step", "0.7"}), "such as 70");
    check_refusal(arena.seabattle(knob + Words{"--levels", "1"}), "--levels");
    check_refusal(arena.seabattle(knob + Words{"--match", "skill:101"}), "from 0 to 100");
    CHECK_FALSE(arena.has("results"));
}

TEST_CASE("A calibration of format 1 goes on, and a later format is refused") {
    Arena arena;
    fs::copy(source_path("tests/fixtures/calibration-1"), arena.path(),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    const Json done = arena.succeed({"resume", "calibration", "--json"}).json();
    CHECK(done["games"] == 200);
    CHECK(done["levels"][1]["score"] > 0.5);

    arena.write("small.json", R"({"name": "other"})");
    const Finished again = arena.succeed({"resume", "calibration", "--json"});
    CHECK(again.json() == done);
    CHECK_THAT(again.err, Has("is finished"));

    Json endless = Json::parse(arena.read("calibration/calibration.json"));
    endless["is_complete"] = false;
    arena.write("calibration/calibration.json", endless.dump());
    check_refusal(arena.seabattle({"resume", "calibration"}), "is damaged");
    arena.write("calibration/calibration.json", R"({"format": 2})");
    check_refusal(arena.seabattle({"resume", "calibration"}), "use a newer version");
}

}  // namespace
}  // namespace seabattle::test
