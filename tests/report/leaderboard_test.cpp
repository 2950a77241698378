#include "arena/report/explanation.hpp"
#include "arena/report/figures.hpp"
#include "arena/roster/nicknames.hpp"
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
    CHECK(strong["shooting"].is_null());

    const Json& weak = json["bots"][2];
    CHECK(weak["forfeits"] == Json{{"timeout", 2}});
    CHECK(weak["forfeit_games"] == Json{{"timeout", 1}});
    CHECK(weak["mean_move_ms"] == 3.0);
    CHECK(weak["max_move_ms"] == 4.0);
    CHECK(weak["peak_memory_mb"] == 2.0);
    CHECK(weak["los"].is_null());
    Json pairing = json["pairings"][1];
    CHECK(pairing.erase("score_low") + pairing.erase("score_high") == 2);
    CHECK(pairing == Json{{"a", "strong"},
                          {"b", "weak"},
                          {"games", 4},
                          {"a_wins", 3},
                          {"draws", 1},
                          {"b_wins", 0},
                          {"score", 0.875}});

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
    CHECK_THAT(tournament.text(), Has(" or less") && Has("only a bound"));
    const std::string low = report::signed_figure(bots[0]["elo_low"].get<double>());
    CHECK_THAT(tournament.file("leaderboard.md"), Has("| unbeaten | " + low + " or more |"));
}

TEST_CASE("a bound is shown only where it agrees with the order of the bots") {
    MadeUp tournament(plan_for({"a", "b", "c"}));
    const auto play = [&](int matches) {
        for (int match = 0; match < matches; ++match) {
            tournament.add({0, 1}, "wwww");
            tournament.add({1, 2}, match % 2 == 0 ? "wwlw" : "lwll");
        }
    };
    play(2);
    CHECK_THAT(tournament.text(), Has("unbeaten") && !Has("≥ -"));
    play(60);
    CHECK_THAT(tournament.text(), !Has("unbeaten") && Has("≥ +"));
}

TEST_CASE("leaders that have swept the rest do not read as below the average") {
    MadeUp tournament(plan_for({"a", "b", "c", "d", "e"}));
    for (const std::array<int, 2> equals : {std::array{0, 1}, {2, 3}, {3, 4}}) {
        tournament.add(equals, "wlww");
    }
    tournament.add({1, 2}, "wwww");
    CHECK_THAT(tournament.text(), Has("? +") && !Has("≥ -"));
}

TEST_CASE("under nicknames, each lead is still over the next bot") {
    model::Plan plan = plan_for({"ann", "bob"});
    plan.bots[0].origin = plan.bots[1].origin = model::Origin::submitted;
    MadeUp tournament(plan);
    tournament.add({0, 1}, "wlwl");
    const Json bots = report::leaderboard_json(
        roster::with_nicknames(tournament.results(), {{"ann", "zebra"}, {"bob", "ant"}}, ""))["bots"];
    CHECK((bots[0]["name"] == "ant" && bots[0]["lead"] == 0 && bots[1]["lead"].is_null()));
}

TEST_CASE("a lead with ± reaches 0 only if its interval does") {
    CHECK(report::elo_with_error(131, {4, 270}) == "131 (4 to 270)");
    CHECK(report::elo_with_error(100, {-2, 196}) == "100 (-2 to 196)");
    CHECK(report::elo_with_error(100, {20, 184}) == "100 ± 82");
}

TEST_CASE("the headline names a winner only when the interval does") {
    MadeUp tournament(plan_for({"a", "b"}));
    for (int matches = 0; matches < 100; ++matches) {
        tournament.add({0, 1}, matches % 2 == 0 ? "wlll" : "wwll");
        if (matches == 2) {
            CHECK_THAT(tournament.text(), Has("too few matches to tell whether b is stronger than a"));
        } else if (matches == 9) {
            CHECK_THAT(tournament.text(), Has("b leads a by ") && Has("more matches are needed"));
        }
    }
    CHECK_THAT(tournament.text(), Has("b leads so far, 89 ± "));
    tournament.database.change_plan([](model::Plan& plan) { plan.complete = true; });
    CHECK_THAT(tournament.text(), Has("The strongest is b, 89 ± "));
}

TEST_CASE("equal bots share a rank in any order of the arguments") {
    const std::vector<std::string> names =
        GENERATE(std::vector<std::string>{"b", "a", "c"}, std::vector<std::string>{"a", "b", "c"});
    MadeUp tournament(plan_for(names));
    tournament.add({0, 1}, "wlwl");
    tournament.add({0, 2}, "wwwl");
    tournament.add({1, 2}, "wwwl");
    const Json bots = tournament.leaderboard()["bots"];
    CHECK(Json::array({bots[0]["rank"], bots[1]["rank"], bots[2]["rank"]}) == Json::array({1, 1, 3}));
    CHECK(bots[0]["name"] == "a");
    CHECK(bots[2]["resignations"] == 6);
    CHECK(bots[0]["shooting"].is_null());
    CHECK_THAT(tournament.text(), Has("Level at the top: a and b") && !Has("leads") && Has("Resigned"));
}

TEST_CASE("a lopsided score from too few matches asks for more") {
    MadeUp tournament(plan_for({"a", "b"}, 20));
    tournament.add({0, 1}, "wwwwwwwwwwwwwwwwwwww");
    tournament.add({0, 1}, "wwwwwwwwwwwwwwllllll");
    CHECK_THAT(tournament.text(), Has("too few matches to tell") && !Has("Too close"));
    const Json pairing = tournament.leaderboard()["pairings"][0];
    CHECK(pairing["score"] == 0.85);
    CHECK((pairing["score_low"] > 0 && pairing["score_low"] < 0.5 && pairing["score_high"] > 0.85 &&
           pairing["score_high"] < 1));
}

TEST_CASE("matches that agree give the interval of independent pairs, and no narrower") {
    MadeUp matches(plan_for({"a", "b"}, 10));
    MadeUp pairs(plan_for({"a", "b"}, 2));
    for (int match = 0; match < 8; ++match) {
        matches.add({0, 1}, "wwwwwlllwl");
        for (const char* pair : {"ww", "ww", "wl", "ll", "wl"}) {
            pairs.add({0, 1}, pair);
        }
    }
    const auto width = [](const Json& entry, const std::string& field) {
        return entry[field + "_high"].get<double>() - entry[field + "_low"].get<double>();
    };
    // A pair's score has a variance of 0.14, so 40 of them give 60% ± 11.7%.
    const Json json = matches.leaderboard();
    CHECK(width(json["pairings"][0], "score") == Approx(2 * 0.117).epsilon(0.04));
    CHECK(width(json["bots"][0], "elo") ==
          Approx(width(pairs.leaderboard()["bots"][0], "elo")).epsilon(0.06));
}

TEST_CASE("no share has an interval beyond 0 to 100%") {
    MadeUp tournament(plan_for({"a", "b"}));
    tournament.add({0, 1}, "wlwl");
    tournament.add({0, 1}, "llww");
    CHECK_THAT(tournament.text(), Has("+50.0% (-100.0% to +100.0%)"));
    CHECK_THAT(tournament.file("report.html"), Has("The first mover scores 75.0% (") && !Has("% ± "));
}

TEST_CASE("the explanation says no more than the intervals allow") {
    MadeUp tournament(plan_for({"a", "b"}));
    for (int match = 0; match < 30; ++match) {
        tournament.add({0, 1}, "wwwl");
    }
    report::Results results = tournament.results();
    CHECK(report::explanation(results).empty());
    const auto told = [&](double shooting, double hiding) {
        results.summary.skills.shooting[0].emplace();
        results.summary.skills.lead = {{shooting, {shooting - 1, shooting + 1}},
                                       {hiding, {hiding - 1, hiding + 1}}};
        return report::explanation(results);
    };
    CHECK(told(1.2, 7) == "a leads b mainly by hiding better: 7.0 shots, against 1.2 in shooting.");
    CHECK(told(5, -2) == "a leads b by shooting better: 5.0 shots, though it gives up 2.0 in hiding.");
    CHECK(told(4, 3.2) == "a leads b by 4.0 shots in shooting and 3.2 in hiding.");
    CHECK(told(0.5, -4) == "a against b: no sure difference in shooting, and 4.0 shots worse in hiding.");
    CHECK_THAT(told(0.5, 0.2), Has("no sure difference in shooting or hiding"));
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

TEST_CASE("three bots that beat each other in a circle are named") {
    MadeUp tournament(plan_for({"rock", "scissors", "paper"}));
    const int winner_of_last = GENERATE(0, 2);
    for (int match = 0; match < 6; ++match) {
        tournament.add({0, 1}, "wwww");
        tournament.add({1, 2}, "wwww");
        tournament.add({winner_of_last, 2 - winner_of_last}, "wwww");
    }
    const std::string text = tournament.text();
    for (const char* side : {"rock beats scissors", "scissors beats paper", "paper beats rock"}) {
        CHECK((text.find(side) != std::string::npos) == (winner_of_last == 2));
    }
}

TEST_CASE("a damaged game is named") {
    MadeUp tournament(plan_for({"a", "b"}));
    const model::MatchRecord match{.first_game = 7, .bots = {0, 1}, .games = {{.moves = "\xff\xff"}}};
    tournament.database.add_matches({&match, 1});
    CHECK_THROWS_WITH(tournament.text(), Has("game 7 cannot be read"));
}

}  // namespace
}  // namespace seabattle::test
