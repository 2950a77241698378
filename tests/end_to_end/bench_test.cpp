#include <cmath>
#include <numeric>

#include "tests/end_to_end/arena.hpp"

using namespace seabattle;
using namespace seabattle::test;

namespace {

/// The share of a bench's games that took at most `shots`, in standard errors from `chance`.
double deviation(const Json& bot, int shots, double chance) {
    const auto histogram = bot["histogram"].get<std::vector<double>>();
    const double games = bot["games"].get<double>();
    return std::abs(std::accumulate(histogram.begin(), histogram.begin() + shots + 1, 0.0) / games - chance) /
           std::sqrt(chance * (1 - chance) / games);
}

}  // namespace

TEST_CASE("Random fire needs m(n+1)/(m+1) shots, and finds one cell within k shots with chance k/n") {
    Arena arena;
    const Json american = arena
                              .succeed({"bench", "random", "--rules", "american", "--games", "400",
                                        "--match-length", "200", "--seed", "s", "--json"})
                              .json()["bots"][0];
    CHECK(american["mean_shots"].get<double>() ==
          Approx(17.0 * 101 / 18).margin(3.5 * american["stderr"].get<double>()));
    CHECK(american["adjusted_shots"].get<double>() ==
          Approx(17.0 * 101 / 18).margin(3.5 * american["adjusted_stderr"].get<double>()));
    CHECK(american["stderr"].get<double>() == Approx(4.81 / 20).epsilon(0.2));

    arena.write("one.json", R"({"width": 4, "height": 4, "fleet": [{"name": "boat", "length": 1}]})");
    const Json one = arena
                         .succeed({"bench", "random", "--rules", "one.json", "--games", "2000",
                                   "--match-length", "1000", "--seed", "s", "--json"})
                         .json()["bots"][0];
    for (const int shots : {1, 5, 12}) {
        CHECK(deviation(one, shots, shots / 16.0) < 3.5);
    }
}

TEST_CASE("Bots on a bench meet the same fleets, and a forfeit counts as every cell") {
    Arena arena;
    const std::string fleets = GENERATE("uniform", "sequential", "perimeter");
    const Json bench = arena
                           .succeed({"bench", "a=python3 minimal.py", "b=python3 minimal.py", "exits.py",
                                     "--fleets", fleets, "--games", "6", "--json"})
                           .json();
    CHECK(bench["bots"][0]["stderr"] > 0);
    const Json adjusted = fleets == "uniform" ? Json(0) : Json();
    CHECK(bench["differences"][0] == Json{{"a", "a"},
                                          {"b", "b"},
                                          {"mean", 0},
                                          {"stderr", 0},
                                          {"adjusted_mean", adjusted},
                                          {"adjusted_stderr", adjusted}});
    CHECK(bench["bots"][2]["forfeits"] == 6);
    CHECK(bench["bots"][2]["mean_shots"] == 100);
}

TEST_CASE("A bench takes its fleets from a file") {
    Arena arena;
    arena.write("fleets.jsonl",
                "\xef\xbb\xbf{\"ships\": [[[0,0],[1,0]], [[3,0]]]}\r\n\r\n// far\r\n{\"ships\": "
                "[[[0,0],[1,0]], [[3,1]]]}\r\n");
    const Words bench{"bench", "minimal.py", "--rules", "small.json", "--fleets", "fleets.jsonl"};
    const Json bot = arena.succeed(bench + Words{"--json"}).json()["bots"][0];
    CHECK(bot["games"] == 2);
    CHECK(bot["mean_shots"] == 3.5);
    CHECK(bot["median_shots"] == 3.5);
    CHECK_THAT(arena.succeed(bench).out, Has("3.50") && Has("###"));
    arena.write("fleets.jsonl", "\n{\"ships\": [[[0,0],[1,0]], [[2,0]]]}\n");
    check_refusal(arena.seabattle(bench), "fleets.jsonl: line 2: boat at C1 touches");
}

TEST_CASE("A bench takes exported fleets, and a JSON array") {
    Arena arena;
    const auto histogram = [&](const std::string& fleets) {
        return arena
            .succeed({"bench", "minimal.py", "--rules", "small.json", "--fleets",
                      arena.write("fleets", fleets), "--json"})
            .json()["bots"][0]["histogram"];
    };
    arena.succeed(
        {"run", "easy", "exits.py", "random", "--rules", "small.json", "--games", "4", "--out", "out"});
    Json array = Json::array();
    for (const Json& game : arena.games("out")) {
        std::ranges::copy_if(game["fleets"], std::back_inserter(array),
                             [](const Json& fleet) { return !fleet.is_null(); });
    }
    CHECK(array.size() >= 8);
    CHECK(histogram(arena.succeed({"export", "out"}).out) == histogram("// all\n" + json_text(array, 2)));
    CHECK(histogram("[[[[0,0],[1,0]], [[3,0]]]]") == Json::array({0, 0, 0, 1}));
    check_refusal(arena.seabattle({"bench", "easy", "--fleets", arena.write("fleets", "[\n7]")}),
                  "item 1: must be");
}

TEST_CASE("A bench to a precision stops at the same game at any number of jobs") {
    Arena arena;
    const Words bench{"bench",       "easy", "medium", "--rules", "small.json",
                      "--precision", "0.06", "--seed", "s",       "--json"};
    const Json one = arena.succeed(bench + Words{"--jobs", "1"}).json();
    CHECK(one["differences"] == arena.succeed(bench + Words{"--jobs", "3"}).json()["differences"]);
    CHECK(1.96 * one["differences"][0]["adjusted_stderr"].get<double>() == Approx(0.055).margin(0.005));
    CHECK_THAT(arena.succeed(bench + Words{"--games", "40"}).err, Has("before the precision was reached"));
}

TEST_CASE("On a bench for hiding a bot places, hears the shots and never fires") {
    Arena arena;
    arena.write("hider.py", R"(import json, sys
for line in sys.stdin:
    message = json.loads(line)
    assert message["type"] != "shoot"
    if message["type"] == "hello":
        print("{}", flush=True)
    elif message["type"] == "place":
        print(json.dumps({"ships": [[[0, 0], [1, 0]], [[3, 0]]]}), flush=True)
    elif message["type"] == "game_over":
        assert [event["by"] for event in message["events"][1:]] == ["opponent"] * 3
        assert message["game"] < 2 or len(sys.argv) == 1, "\x1b[2Jtired"
)");
    const Words bench{"bench",   "--hiding",   "hider.py", "tired=python3 hider.py 1",
                      "--rules", "small.json", "--games",  "4"};
    const Finished finished = arena.succeed(bench + Words{"--against", "minimal.py", "--json"});
    const Json bots = finished.json()["bots"];
    CHECK(finished.json()["against"] == "minimal");
    CHECK(bots[0]["histogram"] == Json::array({0, 0, 0, 4}));
    CHECK(bots[0]["forfeits"] == 0);
    CHECK(bots[0]["adjusted_shots"].is_null());
    CHECK(bots[1]["first_forfeit"]["game"] == 3);
    CHECK_THAT(finished.err, Has("| Traceback") && Has("tired") && !Has("\x1b"));

    const Finished unopposed =
        arena.succeed({"bench", "--hiding", "easy", "--against", "exits.py", "--games", "2", "--json"});
    CHECK(unopposed.json()["bots"][0]["forfeits"] == 0);
    CHECK_THAT(unopposed.err, Has("the shooter did not finish 2 games"));
    CHECK(arena.succeed({"bench", "--hiding", "hider.py", "--games", "2", "--json"})
              .json()["bots"][0]["mean_shots"] == 20);
    check_refusal(arena.seabattle(bench + Words{"--fleets", "uniform"}), "does not go with --hiding");
    check_refusal(arena.seabattle({"bench", "easy", "--against", "hard"}), "--hiding");
}
