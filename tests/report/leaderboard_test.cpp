#include "tests/report/fixture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/workspace.hpp"

namespace seabattle::test {
namespace {

const Words report_files{"leaderboard.json", "leaderboard.csv", "leaderboard.md", "report.html"};

TEST_CASE("the leaderboard counts results, forfeits and times for the right bot") {
    MadeUp tournament(plan_for({"weak", "strong", "middle"}));
    tournament.add({0, 1}, "ltdt");
    tournament.add({2, 1}, "llcl");
    tournament.add({0, 2}, "wlll");
    const Json json = tournament.leaderboard();
    CHECK(json["games"] == 12);
    CHECK(json["moves"] == 6);

    const Json& strong = json["bots"][0];
    CHECK(strong["name"] == "strong");
    CHECK(Json::array({strong["rank"], strong["games"], strong["wins"], strong["draws"], strong["losses"]}) ==
          Json::array({1, 8, 6, 1, 1}));
    CHECK(strong["forfeits"] == Json{{"crash", 1}});
    CHECK(strong["forfeit_games"] == Json{{"crash", 6}});
    CHECK(strong["mean_move_ms"].is_null());
    CHECK(strong["mean_shots_to_win"].is_null());

    const Json& weak = json["bots"][2];
    CHECK(weak["forfeits"] == Json{{"timeout", 2}});
    CHECK(weak["forfeit_games"] == Json{{"timeout", 1}});
    CHECK(weak["mean_move_ms"] == 3.0);
    CHECK(weak["max_move_ms"] == 4.0);
    CHECK(weak["peak_memory_mb"] == 2.0);
    CHECK(weak["los"].is_null());
    CHECK(json["pairings"][1] ==
          Json{{"a", "strong"}, {"b", "weak"}, {"games", 4}, {"a_wins", 3}, {"draws", 1}, {"b_wins", 0}});

    CHECK_THAT(tournament.text(),
               Has("6 (75.0%)") && Has("87.5%") && Has("too slow") && Has("seabattle replay "));
    const Words csv = lines_of(tournament.file("leaderboard.csv"));
    REQUIRE(csv.size() == 4);
    CHECK(csv[0].starts_with("rank,name,games,wins,draws,losses,score,elo,elo_low,elo_high,"));
    CHECK(csv[1].starts_with("1,strong,8,6,1,1,0.8125,"));
}

TEST_CASE("learning and the first move are told apart") {
    const auto top_bot = [](std::string_view results) {
        MadeUp tournament(plan_for({"a", "b"}, 8));
        tournament.add({0, 1}, results);
        return Json(tournament.leaderboard()["bots"][0]);
    };
    const Json learner = top_bot("ddllwwww");
    CHECK(learner["learning"] == 0.75);
    CHECK(learner["first_move_advantage"] == 0.0);
    const Json first_mover = top_bot("wlwdwlwd");
    CHECK(first_mover["learning"] == 0.0);
    CHECK(first_mover["first_move_advantage"] == 0.75);
}

TEST_CASE("no report shows a seed until the tournament is complete") {
    model::Plan plan = plan_for({"a", "b"});
    plan.stages.push_back({"secret-extension", 0, 2, 200, 400});
    MadeUp tournament(plan);
    tournament.add({0, 1}, "wlwt");
    for (const std::string& name : report_files) {
        CHECK_THAT(tournament.file(name), !Has("secret-"));
    }
    CHECK_THAT(tournament.text(), !Has("secret-") && Has("not complete"));
    CHECK(tournament.leaderboard()["seed"].is_null());

    plan.complete = true;
    tournament.database.save_plan(plan);
    CHECK(tournament.leaderboard()["seed"] == "secret-seed");
    CHECK(tournament.leaderboard()["seeds"] == Json::array({"secret-seed", "secret-extension"}));
    CHECK_THAT(tournament.text(), Has("seed secret-seed"));
}

TEST_CASE("a tournament with no match, or with a bot yet to play, has finite reports") {
    MadeUp tournament(plan_for({"idle", "a", "b"}));
    CHECK_THAT(tournament.text(), Has("No game has been played yet."));
    for (int matches = 0; matches < 2; ++matches) {
        for (const Json json = Json::parse(tournament.file("leaderboard.json"));
             const Json& bot : json["bots"]) {
            CHECK(bot["elo_low"].get<double>() < bot["elo_high"].get<double>());
        }
        CHECK_THAT(tournament.file("leaderboard.md") + tournament.file("leaderboard.csv"),
                   !Has("nan") && !Has("inf"));
        tournament.add({1, 2}, "wwww");
    }
    const Json bots = tournament.leaderboard()["bots"];
    CHECK(bots[0]["elo_bound"] == "lower");
    CHECK(bots[1]["elo_bound"] == "upper");
    CHECK(bots[2]["elo_bound"] == "unlinked");
    CHECK_THAT(tournament.text(), Has("≥ +") && Has(" or less") && Has("only a bound"));
}

TEST_CASE("the headline names a winner only when the interval does") {
    MadeUp tournament(plan_for({"a", "b"}));
    for (int matches = 0; matches < 100; ++matches) {
        tournament.add({0, 1}, matches % 2 == 0 ? "wlll" : "wwll");
        if (matches == 2) {
            CHECK_THAT(tournament.text(), Has("Too close to call: b leads a by "));
        }
    }
    CHECK_THAT(tournament.text(), Has("The strongest is b, 89 ± "));
}

TEST_CASE("the leaderboard keeps the anchor and those left out, and hides where a level is installed") {
    model::Plan plan = plan_for({"hard", "mine"});
    plan.bots[0].origin = model::Origin::level;
    plan.bots[0].launch.command = {"/opt/somewhere/seabattle-bot", "hard"};
    plan.settings.anchor = 0;
    plan.excluded = {{"broken", "it did not start"}};
    MadeUp tournament(plan);
    tournament.add({0, 1}, "wwwl");
    const Json json = tournament.leaderboard();
    CHECK(json["bots"][0]["elo"] == 0.0);
    CHECK(json["bots"][0]["command"] == Json::array({"seabattle-bot", "hard"}));
    CHECK(json["excluded"][0]["name"] == "broken");
    CHECK_THAT(tournament.text(), Has("it did not start") && Has("anchor"));
}

TEST_CASE("a damaged game is named") {
    MadeUp tournament(plan_for({"a", "b"}));
    const model::MatchRecord match{.first_game = 7, .bots = {0, 1}, .games = {{.moves = "\xff\xff"}}};
    tournament.database.add_matches({&match, 1});
    CHECK_THROWS_WITH(tournament.text(), Has("game 7 cannot be read"));
}

}  // namespace
}  // namespace seabattle::test
