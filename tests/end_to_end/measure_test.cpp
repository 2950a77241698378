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
    CHECK(bench["differences"][0] == Json{{"a", "a"}, {"b", "b"}, {"mean", 0}, {"stderr", 0}});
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

TEST_CASE("A comparison reaches the same verdict on the same games at any number of jobs") {
    Arena arena;
    const Words compare{"compare", "easy",   "random", "--match-length", "2",     "--sprt",
                        "0,50",    "--seed", "s",      "--require",      "--json"};
    const Json one = arena.succeed(compare + Words{"--jobs", "1", "--out", "one"}).json();
    CHECK(one["verdict"] == "H1");
    CHECK(one["games"] == arena.games("one").size());
    CHECK(arena.succeed(compare + Words{"--jobs", "4", "--out", "four"}).json() == one);
    CHECK(arena.games("four") == arena.games("one"));

    const Finished capped = arena.seabattle(compare + Words{"--games", "10", "--out", "capped"});
    CHECK(capped.status == 1);
    CHECK(capped.json()["verdict"] == "undecided");
    CHECK(arena.succeed({"resume", "capped", "--games", "50000", "--json"}).json() == one);
    arena.succeed({"verify", "capped"});
}

TEST_CASE("A comparison ends in one plain sentence, and --require fails a weaker bot") {
    Arena arena;
    const Finished weaker = arena.seabattle({"compare", "random", "easy", "--match-length", "2",
                                             "--precision", "200", "--seed", "s", "--require"});
    CHECK(weaker.status == 1);
    CHECK_THAT(lines_of(weaker.out).back(), Has("than") && Has(" Elo (") && Has("games)"));
}
