// Reports of games that real bots played.
#include <cmath>
#include <csignal>

#include "arena/contest/scorekeeper.hpp"
#include "arena/formats/compare/test.hpp"
#include "arena/formats/round_robin/curve_precision.hpp"
#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

/// A second way to a bot's figures: from the exported fleets and moves of games of one shot a turn.
struct Recount {
    double wins = 0;
    double shots = 0;
    double hits = 0;
    double shots_taken = 0;
    double hits_taken = 0;
    double ships_in_corner = 0;

    void add(const Json& game, int seat) {
        const auto has_ship_at = [&](int owner, const Json& cell) {
            return std::ranges::any_of(game["fleets"][owner]["ships"], [&](const Json& ship) {
                return std::ranges::count(ship["cells"], cell) > 0;
            });
        };
        const double won = game["winner"] == seat ? 1 : 0;
        wins += won;
        ships_in_corner += has_ship_at(seat, Json::array({9, 0})) ? 1 : 0;
        for (const Json& move : game["moves"]) {
            if (move["by"] == seat) {
                ++shots;
                hits += has_ship_at(1 - seat, move["shots"][0]) ? 1 : 0;
            } else {
                ++shots_taken;
                hits_taken += has_ship_at(seat, move["shots"][0]) ? 1 : 0;
            }
        }
    }
};

TEST_CASE("each bot's figures agree with its exported games") {
    Workspace workspace;
    workspace.succeed({"run", "easy", "medium", "hard", "--games", "24", "--match-length", "10", "--seed",
                       "1", "--out", "r"});
    std::map<std::string, Recount> recounts;
    for (const Json& game : workspace.games("r")) {
        for (const int seat : {0, 1}) {
            recounts[game["bots"][seat].get<std::string>()].add(game, seat);
        }
    }
    const Json leaderboard = Json::parse(workspace.read("r/leaderboard.json"));
    REQUIRE(leaderboard["bots"].size() == 3);
    for (const Json& bot : leaderboard["bots"]) {
        const Recount& recount = recounts.at(bot["name"].get<std::string>());
        CHECK(bot["wins"] == recount.wins);
        CHECK(bot["moves"] == recount.shots + 48);
        CHECK(bot["accuracy"].get<double>() == Approx(recount.hits / recount.shots));
        CHECK(bot["hits_taken"].get<double>() == Approx(recount.hits_taken / recount.shots_taken));
        CHECK(bot["placement"][0][9].get<double>() == Approx(recount.ships_in_corner / 48).margin(1e-4));
        CHECK(bot["ships_afloat"][0] == 10);
    }
}

TEST_CASE("a summary is the same in whatever order the matches come, and can be taken at any moment") {
    Workspace workspace;
    const std::string rules = GENERATE("classic", "dice", "duel");
    const std::string quitter =
        "quitter=python3 " + source_path("tests/misbehaving/exits.py").string() + " hello";
    workspace.succeed({"run", "random", "expert", quitter, "--rules", rules, "--games", "6", "--match-length",
                       "2", "--out", "r"});
    const store::Database database = store::Database::open_to_read(workspace.path("r"));
    std::vector<model::MatchRecord> matches;
    database.for_each_match([&](const model::MatchRecord& match) { matches.push_back(match); });
    contest::Scorekeeper keeper(database);
    for (; !matches.empty(); matches.pop_back()) {
        CHECK(keeper.results(database).summary.matches == 9 - std::ssize(matches));
        keeper.add(database.plan(), matches.back());
    }
    CHECK(report::leaderboard_json(keeper.results(database)) ==
          Json::parse(workspace.read("r/leaderboard.json")));
}

TEST_CASE("report writes the same files again, and refuses a folder with no tournament") {
    Workspace workspace;
    workspace.succeed({"run", "random", "easy", "--games", "8", "--match-length", "4", "--out", "r"});
    std::map<std::string, std::string> written;
    for (const std::string name :
         {"r/leaderboard.json", "r/leaderboard.csv", "r/leaderboard.md", "r/report.html"}) {
        written[name] = workspace.read(name);
        fs::remove(workspace.path(name));
    }
    CHECK(workspace.succeed({"report", "r", "--json"}).json() == Json::parse(written["r/leaderboard.json"]));
    for (const auto& [name, content] : written) {
        CAPTURE(name);
        CHECK((workspace.read(name) == content));
    }
    CHECK_THAT(workspace.succeed({"report", "r"}).out, Has("95% interval"));

    const Finished missing = workspace.seabattle({"report", "nowhere"});
    CHECK(missing.status == 2);
    CHECK_THAT(missing.err, Has("nowhere"));
}

TEST_CASE("an interrupted run of many games still gives its whole report") {
    Workspace workspace;
    // Forfeited games are quick: after three, the rest of a match is abandoned.
    const fs::path quitter =
        workspace.write("quitter.sh", "read hello; echo {}; echo nonsense; exec cat >/dev/null\n");
    Running run = workspace.start(
        Workspace::arena({"run", "random", "quitter=sh " + quitter.string(), "--games", "100000000",
                          "--match-length", "1000", "--jobs", "1", "--out", "r"}));
    REQUIRE(eventually([&] {
        try {
            return store::Database::open_to_read(workspace.path("r")).game_count() > 20'000;
        } catch (const std::exception&) {
            return false;  // Not made yet.
        }
    }));
    run.signal(SIGINT);
    const Finished finished = run.wait();
    CHECK(finished.status == 130);
    CHECK_THAT(finished.out, Has("random leads so far") && Has("Hits taken"));
    const Json written = Json::parse(workspace.read("r/leaderboard.json"));
    CHECK(written["games"] > 20'000);
    CHECK(written == workspace.succeed({"report", "r", "--json"}).json());
}

TEST_CASE("the duel's survivors come out as CSV, as narrow as a curve test says") {
    Workspace workspace;
    workspace.succeed({"run", "random", "expert", "--rules", "duel", "--games", "200", "--match-length", "2",
                       "--seed", "1", "--out", "r"});
    const Words lines = lines_of(workspace.read("r/survivors.csv"));
    REQUIRE(lines.size() == 22);
    CHECK(lines[0] == "step,side0_mean,side0_low,side0_high,side1_mean,side1_low,side1_high");
    CHECK(lines[1] == "0,50,50,50,50,50,50");
    double widest = 0;
    for (const std::string& line : std::span(lines).subspan(1)) {
        const std::vector<double> row = Json::parse("[" + line + "]");
        widest = std::max({widest, row[3] - row[1], row[6] - row[4]});
    }

    const store::Database database = store::Database::open_to_read(workspace.path("r"));
    const auto matches_needed = [&](formats::CurveTest& test) {
        int matches = 0;
        database.for_each_match([&](const model::MatchRecord& match) {
            matches += test.finished() ? 0 : 1;
            test.add(match);
        });
        return matches;
    };
    formats::CurveTest endless(*database.game(), {.half_width = 1e-6});
    formats::CurveTest lax(*database.game(), {.half_width = 100});
    formats::CurveTest usual(*database.game(), {.half_width = 1.6 * widest});
    formats::CurveTest surer(*database.game(), {.half_width = 1.6 * widest, .confidence = 0.99});
    CHECK(matches_needed(endless) == 100);
    CHECK_FALSE(endless.finished());
    CHECK(*endless.half_width() == Approx(widest).margin(2e-4));
    CHECK(matches_needed(lax) == stats::least_matches);
    CHECK(matches_needed(usual) < matches_needed(surer));
    CHECK(*usual.half_width() <= 1.6 * widest);
}

}  // namespace
}  // namespace seabattle::test
